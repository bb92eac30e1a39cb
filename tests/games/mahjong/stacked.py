"""Records with the tiles placed as a test wants them."""

from kaizhuo.core.codec import decode, encode
from kaizhuo.mahjong.rules import ALL_TILES
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.steward import STEWARD
from kaizhuo.mahjong.view import View
from kaizhuo.mahjong.wall import stack
from kaizhuo.tiles.pieces import holds
from tests.engines.support import granted, refused


def stacked_record(hands, draws="", last="", rules=None, **match):
    """`hands` by seat, seven each; `draws` from the dealer's eighth on; `last` ends the wall."""
    placed = "".join(hands) + draws + last
    assert holds(ALL_TILES, placed)
    assert all(len(hand) == 7 for hand in hands)
    record = granted("game.new", game="mahjong", rules=rules or {}, setup=match)["record"]
    deal = stack(Setup(dealer=match.get("dealer", 0)), hands, draws, last)
    record["deal"].update(dice=encode(deal.dice), wall=deal.wall)
    return record


class Table:
    """A hand played through the API. A move is written "1 pung" or "0 discard 卒"."""

    def __init__(self, *hands, **more):
        self.record = stacked_record(hands, **more)

    def _request(self, move):
        seat, kind, *tile = move.split()
        action = {"type": kind, **({"tile": tile[0]} if tile else {})}
        return {"record": self.record, "seat": int(seat), "action": action}

    def play(self, *moves):
        for move in moves:
            self.record = granted("game.act", **self._request(move))["record"]
        return self

    def rule_against(self, move):
        error = refused("game.act", **self._request(move))
        assert error["code"] == "illegal"
        return error["rule"]

    def seen_by(self, seat):
        return granted("game.view", record=self.record, seat=seat)

    def view(self, seat):
        return self.seen_by(seat)["view"]

    @property
    def turn(self):
        return self.seen_by(None)["turn"]

    def options(self, seat):
        return {action["type"] for action in self.view(seat)["own"]["options"]}

    def notices(self, seat):
        return [notice["rule"] for notice in self.view(seat)["own"]["notices"]]

    def patterns(self):
        return [item["name"] for item in self.view(None)["result"]["outcome"]["score"]["items"]]

    def lapse(self, seat):
        """What the table plays when the seat's time runs out."""
        return encode(STEWARD.lapse(decode(View, self.view(seat), "view"), None))

    def idle_until(self, left):
        """Everyone times out until a seat is to discard with `left` tiles in the wall."""
        while (view := self.view(self.turn[0]))["left"] > left:
            action = self.lapse(view["seat"])
            reply = granted("game.act", record=self.record, seat=view["seat"], action=action)
            self.record = reply["record"]
        return self
