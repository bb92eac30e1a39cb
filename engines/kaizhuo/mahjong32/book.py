"""Its scorebook, which seats as many as the rules say."""

from kaizhuo.mahjong32 import messages as msg
from kaizhuo.mahjong32.rules import Rules
from kaizhuo.mahjong32.style import STYLE
from kaizhuo.tiles.book import Stakes, TileKeeper


class Scorekeeper(TileKeeper[Rules, Stakes]):
    title = msg.TITLE()
    rules_type = Rules
    setup_type = Stakes
    style = STYLE
