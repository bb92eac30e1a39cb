from kaizhuo.core.text import catalogue

message = catalogue(__name__)


TITLE = message("标题")
NAME = message("名字")
BAD_DATE = message("日期要写成 2026-01-31 这样，现在是“{date}”。")
TOO_MANY_ROWS = message("一本记分簿最多 {most} 行，请另开一本。")
TOO_MANY_BOOKS = message("总账一次最多算 {most} 本，请选短一点的时间。")

EMPTY_FILE = message("这个文件是空的。")
NOT_A_BOOK = message(
    "这不是记分簿的备份。请选“备份”时存下的 .json 文件；CSV、图片和战绩文字不能恢复。"
)
CUT_SHORT = message("备份不完整或被改坏了：读到第 {line} 行第 {column} 个字符就读不下去了。")
UNREADABLE = message("备份被改坏了：里面有读不了的数，或者嵌套太深。")
OTHER_GAME = message("这是{game}的记分簿，请到{game}的计分页打开。")

HAND = message("第 {number} 局")
HANDS = message("第 {first}–{last} 局")
ROWS = message("第 {first}–{last} 行")
ADJUSTMENT = message("调整")
UNBALANCED = message("各家加起来是 {total}，不是零。")
NOT_ZERO_SUM = message("各家加起来是 {total}，不是零，所以不列谁给谁。")
STILL_UNEVEN = message("{why}重算后加起来是 {total}，那是加分扣分留下的，下一步再摊平。")
UNEVEN_ROWS = message("有的调整加了没扣，或扣了没加。可以改那一行，也可以添一行，把差额摊给大家：")
SHARE_OUT = message("大家摊平")
SHARED_OUT = message("摊平差额")
ALL_EVEN = message("大家打平，谁也不用给谁。")

HEADING = message("{game} · {title}")
SUBHEADING = message("{date} · 共 {hands} 局")
STANDING = message("{place}. {name} {total}")
BY_TEAM = message("各组")
BY_PERSON = message("个人")
TRANSFERS = message("谁给谁")
TRANSFER = message("{giver} 给 {taker} {points} 分")
HAND_COLUMN = message("局")
STATE_COLUMN = message("局况")
RESULT_COLUMN = message("结果")
RUNNING_COLUMN = message("{name} 累计")
TOTAL_ROW = message("总分")
PLACE_ROW = message("名次")
