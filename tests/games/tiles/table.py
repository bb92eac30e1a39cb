"""A hand played through the API."""

from kaizhuo.core.codec import decode, encode
from kaizhuo.registry import Parts
from tests.engines.support import granted, refused


class Played:
    """A move is written "1 pung" or "0 discard 卒"."""

    def __init__(self, record):
        self.record = record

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
        steward = Parts(self.record["game"]).steward
        return encode(steward.lapse(decode(steward.game.view_type, self.view(seat), "view"), None))

    def idle_until(self, left):
        """Everyone times out until a seat is to discard with `left` tiles in the wall."""
        while (view := self.view(self.turn[0]))["left"] > left:
            action = self.lapse(view["seat"])
            reply = granted("game.act", record=self.record, seat=view["seat"], action=action)
            self.record = reply["record"]
        return self
