from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NOTE = message("备注")
POINTS = message("分数")
SEAT = message("座位")
TOO_LONG = message("{field}最多 {most} 个字，现在有 {count} 个。")
BLANK = message("{field}不能空着。")
UNPRINTABLE = message("{field}里有换行或显示不出来的字符。")
BAD_ID = message("编号“{id}”不对：只能用字母、数字和连字符，最多 {most} 个。")
TOO_MANY_PEOPLE = message("一本记分簿最多 {most} 人。")
NO_SUCH_PERSON = message("名单上没有第 {number} 个人。")
SEATED_TWICE = message("{name}不能同时占两个位子。")
ONE_A_SEAT = message("要坐满 {seats} 个人，一人一个位子。")
REPEATED_ROW = message("和前面的一行重复了。")
BROKEN_ROW = message("第 {number} 行有误：{cause}")
NOTHING_CHANGES = message("还没有给谁加分或扣分。")
NAMESAKE = message("{name}（{number}）")
FORFEIT = message("{note}：{name}赔每家 {each}")
OTHER_SEATS = message(
    "这一本记的是 {count} 个人的局，玩法却是 {seats} 个人的。人数变了，请另开一本。"
)
