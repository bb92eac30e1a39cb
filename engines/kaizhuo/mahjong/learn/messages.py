from kaizhuo.core.text import catalogue

message = catalogue(__name__)

# The lessons
FIRST_TITLE = message("胡一把")
FIRST_SUMMARY = message("认牌、吃、碰、听牌，学完就能上桌。")
WELCOME = message(
    "牌就是象棋子，黑红各七种，每种四张。轮到你就摸一张、打一张，先凑成“两组加一对”就赢，叫“胡牌”。"
)
SETS = message("一组是三张一样的，或者一副顺子。顺子只有四副：將士象、車馬包、帥仕相、俥傌炮。")
LONELY = message(
    "你是庄家，比别人多一张，先打。將、士只差一张象，兵已经成对。卒没有顺子，又只有一张。"
)
ONLY_UPPER = message(
    "下家打了象，正是你要的，可是拿不到：凑顺子叫“吃”，只能吃上家（你左手边）的牌。"
)
COLOURS = message("你摸到傌。黑红不能混：傌、炮要配的是红的俥，不是黑的車。")
PUNG = message("下家打兵，你手里有一对。凑三张一样的叫“碰”，谁打的都能碰。")
AFTER_CLAIM = message("碰来的一组要亮在桌上，不能再拆。吃、碰之后不摸牌，直接打一张。")
CHOW = message("这回是上家打象，可以吃了。")
READY = message("两组齐了，只缺一对，叫“眼睛”。留下一张，等一张和它一样的。")
KEEP_CANNON = message("留傌也行。这一课留炮。")
WAITING = message("只差一张就胡，叫“听牌”。你听炮：自己摸到，或者任何一家打出来，都能胡。")
WIN = message("对家打炮，正是你听的牌。")
WON = message(
    "胡了！牌型按“台”算，这手 {tai} 台，庄家再加 {dealer_tai} 台。底 {base}，每台 {per_tai}，共 {gain}，由打出那张牌（放枪）的人付。"
)

SECOND_TITLE = message("自摸一把")
SECOND_SUMMARY = message("抢牌的先后、过水、杠，还有怎样多拿几台。")
RACE = message("上家坐庄，打了一张炮。你有俥、傌。")
OUTRANKED = message("没吃到：对家要碰。几家要同一张牌，胡最先，碰、杠其次，吃最后，不比手快。")
TIDY = message("摸到仕，成对了。卒卒卒是一组，俥、傌差一张炮：打掉多余的那张就听牌。")
NOT_READY = message("这样打也合规矩，可是听不了牌。多余的是將。")
DECLINE = message("下家打仕，能碰，但不是非碰不可。不吃不碰叫“门清”，胡了多算台。")
BANNED = message(
    "对家又打仕，这张不能碰了：放过一次，要等自己打过一张牌才行，这叫“过水”。能胡不胡更严：打出一张之前，别人打什么都不能胡，只能自摸。"
)
KONG = message(
    "摸到第四张卒。四张一样的可以“杠”，仍算一组，再从牌墙末尾补一张。自己摸齐的是暗杠，不破门清。"
)
KONG_TASK = message("点“暗杠”")
BLOOM = message("补到了最后一张炮！自己摸到要胡的牌叫“自摸”；杠后补到的，还叫“杠上开花”。")
SELF_DRAWN = message(
    "{tai} 台！自摸三家都付，庄家多付 {dealer_tai} 台，你共得 {gain}。除了两组加一对，四个不同的对子也能胡。"
)
