from kaizhuo.core.text import catalogue

message = catalogue(__name__)

NOT_A_VIEW = message("这个局面对不上，不可能出现在牌局里。")
NOT_AN_OPTION = message("现在不能这样做。能选的是：{moves}。")

DISCARD = message("打“{tile}”")
CHOW = message("吃“{tile}”")
PUNG = message("碰“{tile}”")
KONG = message("杠“{tile}”")
CONCEALED_KONG = message("暗杠“{tile}”")
ADDED_KONG = message("加杠“{tile}”")
PASS = message("放过“{tile}”")
WIN = message("胡牌")

WINS = message("这手牌已经能胡，胡了得 {points} 点。")
SHEDS = message("{move}，{prospect}。")
LAST_DISCARD = message("{move}。牌已经摸完，这一张只求不放枪。")
CLAIMS = message("{move}，再打一张，{prospect}。")
DRAWS_AGAIN = message("{move}可以马上补一张牌；补牌之前，{prospect}。")
READY = message("手牌听“{waits}”，还有 {left} 张没露面")
DEAD_WAIT = message("虽然听牌，听的牌却已经绝张")
CAN_BE_READY = message("就能听牌")
AWAY = message("离听牌还差 {steps} 张")
AWAY_WITH = message("离听牌还差 {steps} 张，有用的牌还有 {left} 张没露面")

COMPARED = message("{said}比起{rival}，这样{gain}。")
BOTH = message("{first}，而且{second}")
NEARER = message("离胡牌更近")
WIDER = message("有用的牌多 {more} 张")
RICHER = message("胡了平均台数更高")
CONCEALED = message("能保住门清")
SOONER = message("听的牌多半更好等")
SAFER = message("放枪的风险估计更小")
BETTER_LATER = message("算下来更划算")

LOSS = message("这一步平均少得约 {loss} 点。")
NO_LOSS = message("这一步没有明显更好的打法。")
