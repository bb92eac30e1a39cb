"""The start of a hand of 象棋麻將, played by the referee so that a page can show its verdict."""

from typing import Any

from docs.tiles.figures import CALLS, figure
from kaizhuo.core.codec import decode, encode
from kaizhuo.registry import GameName, Parts
from kaizhuo.tiles.pieces import KINDS, without
from kaizhuo.tiles.rules import Anchor, TileRules
from kaizhuo.tiles.wall import stacked
from steps.asking import ask, outcome

Course = tuple[str, str, object]

_READER, _OPPOSITE = 1, 3
_RULES = {"discard": Anchor.TURN, "chow": Anchor.CHOW, "pung": Anchor.PUNG, "win": Anchor.WIN}


class Scene:
    """The reader sits after the dealer. A move is a tile, which the next seat draws and discards
    once all have passed the last, or a claim of the reader's. `draw` is the reader's next tile.
    """

    def __init__(
        self, game: GameName, hand: str, moves: str, draw: str = "", opposite: str = ""
    ) -> None:
        rules, size = Parts(game).rules(), len(hand)
        assert isinstance(rules, TileRules)
        discards = "".join(move for move in moves.split() if move in KINDS)
        rest = without(rules.TILES, hand + opposite + discards + draw)
        # Every third tile, so that the other seats hold little worth claiming with.
        hands = [rest[0::3][:size], hand, rest[1::3][:size], opposite or rest[2::3][:size]]
        self._record = ask("game.new", game=game, seed=0)["record"]
        deal = decode(Parts(game).game.deal_type, self._record["deal"], "deal")
        self._record["deal"] = encode(deal.laid(stacked(rules, deal.match, hands, discards + draw)))
        for move in moves.split():
            if move in KINDS:
                self._pass_all()
                self._act(self._sight()["turn"][0], "discard", move)
            else:
                self._act(_READER, move)
                self._pass_all()
        if draw:
            self._pass_all()
        own = self._sight(open=True)["view"]["seats"][_READER]
        self.drawn, self.tile = bool(draw), draw or discards[-1]
        self.hand = without(own["tiles"], draw)
        self.melds = [meld["tiles"] for meld in own["melds"]]
        self._contested = bool(opposite)

    def verdict(self, kind: str, tile: str, granted: str) -> Any:
        """As the `fork` macro takes it. A seat that may not claim is not asked, but is told why."""
        sight = self._sight()
        if _READER in sight["turn"] and (tile or self.drawn or sight["view"]["offered"]):
            tried = self._try(_READER, kind, tile)
            if not tried["ok"]:
                return tried
            if not self._contested or self._wins(tried["record"]):
                return {"ok": True, "steps": [{"text": granted, "rule": _RULES[kind]}]}
        notice = self._notices()[-1]
        return {"ok": False, "error": {"message": notice["text"], "rule": notice["rule"]}}

    def _wins(self, claimed: Any) -> bool:
        """When the seat opposite claims the win too."""
        self._record = claimed
        self._act(_OPPOSITE, "win")
        self._pass_all()
        return bool(self._sight()["view"]["result"]["outcome"]["winner"] == _READER)

    def _notices(self) -> Any:
        return self._sight()["view"]["own"]["notices"]

    def _sight(self, open: bool = False) -> Any:
        return ask("game.view", record=self._record, seat=_READER, open=open)

    def _try(self, seat: int, kind: str, tile: str = "") -> Any:
        action = {"type": kind, "tile": tile} if tile else {"type": kind}
        return outcome("game.act", record=self._record, seat=seat, action=action)

    def _act(self, seat: int, kind: str, tile: str = "") -> None:
        self._record = self._try(seat, kind, tile)["record"]

    def _pass_all(self) -> None:
        while (sight := self._sight())["view"]["offered"]:
            self._act(sight["turn"][0], "pass")


def course(label: str, scene: Scene, action: str, tile: str = "") -> Course:
    """The reader's hand, beside the tile that the action is about."""
    held = [(scene.hand, "你的牌"), *((each, "已经亮出") for each in scene.melds)]
    wanted = [] if tile else [(scene.tile, "你摸到" if scene.drawn else "别家打")]
    verb = f"打“{tile}”" if tile else "自摸" if scene.drawn else CALLS[action]
    return label, figure(*held, *wanted), scene.verdict(action, tile, f"可以{verb}。")
