from kaizhuo.core.text import catalogue

message = catalogue(__name__)

TITLE = message("三打一")
CUTTER = message("切牌的人")
TWO_SHARES = message("这本的庄家只算两份，三个闲家却各算一份。改成庄家算三份，每局就平了。")
RESCORE = message("按庄家三份重算")
CUT = message("切")
CUTS = message("{cutter}切牌，{first}先摸。")
