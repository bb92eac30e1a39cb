from kaizhuo.core.text import catalogue

message = catalogue(__name__)

FIRST_TITLE = message("胡一把")
FIRST_SUMMARY = message("认牌、吃、听牌，两分钟学完就能上桌。")
WELCOME = message(
    "一副象棋扣着洗匀，就是一副牌。轮到你就摸一张、打一张，先凑成“一组加一对”就赢，叫“胡牌”。"
)
SETS = message("一组只有六种：四条顺子將士象、車馬包、帥仕相、俥傌炮，还有卒卒卒、兵兵兵。")
LONELY = message("你是庄家，比别人多一张，先打。車、馬只差一张包。黑红不能混，红的炮配不上它们。")
ONLY_UPPER = message(
    "下家打了包，正是你要的，可是拿不到：凑顺子叫“吃”，只能吃上家（你左手边）的牌。"
)
CHOW = message("这回是上家打包，可以吃了。全副只有两张包，这是最后一张。")
COUNT = message("一组有了，只缺一对。留士还是留兵？士全副只有两张，另一张已经打出来了；兵有五张。")
DEAD_WAIT = message("留士就胡不了了：另一张士已经在桌上。")
WAITING = message("只差一张就胡，叫“听牌”。你听兵：自己摸到，或者任何一家打出来，都能胡。")
WIN = message("对家打兵，正是你听的牌。")
WON = message(
    "胡了！牌型按“台”算，这手 {tai} 台，庄家再加 {dealer_tai} 台。底 {base}，每台 {per_tai}，共 {gain}，由打出那张牌（放枪）的人付。"
)

SECOND_TITLE = message("两个人打")
SECOND_SUMMARY = message("碰、將帥当一对，还有自摸。")
TWO_PLAYERS = message("两个人也能打，规矩不变。对方就是你的上家，他打的牌都能吃。")
OUTLOOK = message("对方坐庄，先打。你的两张卒，可以当那一对，也可以再凑一张成一组。")
ONE_CLAIM = message("一组已经亮在桌上，不能再吃、再碰，只等那一对。")
PUNG = message("对方打卒，你手里有两张。凑三张一样的叫“碰”，只有卒和兵能碰。")
GENERALS = message("剩下將和俥。將、帥各只有一张，所以它们俩算一对，胡了还加台。")
KEEP_GENERAL = message("留俥也能胡。这一课留將，等帥。")
STILL_WAITING = message("摸到相，没有用。手里只留一张，你还是等帥。")
SELF_DRAW = message("摸到帥！自己摸到要胡的牌，叫“自摸”。")
SELF_DRAWN = message(
    "自摸加“将帅听令”，共 {tai} 台；对方是庄家，再加 {dealer_tai} 台，你得 {gain}。人多的时候，自摸是每一家都付。"
)
KEEP_WAITING = message("换听相也合规矩。这一课还是等帥。")

DISCARD_TITLE = message("打哪张")
WHICH_DISCARD = message("打哪张最快？先比差几张胡，再比进张还剩多少。")
SEEN = message("已打出")
READY = message("打“{tile}”，听“{useful}”，还剩 {left} 张。")
AWAY = message("打“{tile}”，差 {lacking} 张胡牌。进张是“{useful}”，还剩 {left} 张。")
NO_WAY = message("打“{tile}”，剩下的牌怎么也胡不成了。")
