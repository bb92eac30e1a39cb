"""Either game at the table: claims are secret, and a match ends by its 圈."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json
from kaizhuo.core.text import Step
from kaizhuo.table.steward import Beat, Earlier, Event, Offer, Opening, Steward, Unseen
from kaizhuo.tiles import state as hand
from kaizhuo.tiles import table_messages as msg
from kaizhuo.tiles.book import Carry, Hand, Tiles
from kaizhuo.tiles.bots import coach
from kaizhuo.tiles.game import S, TileGame, V
from kaizhuo.tiles.pieces import BLACK, RED
from kaizhuo.tiles.rules import R
from kaizhuo.tiles.state import Action, Call, Entry, Play, State

DEAL_MS, OFFER_MS, THINKING_MS, ENDING_MS = 1600, 850, 550, 1500


class TileSteward(Steward[R, S, State, Action, V]):
    game: TileGame[R, S, Any, V]
    has_offers = True

    def lots(self, rules: R, rng: Random) -> dict[str, Json]:
        return {"dealer": rng.randrange(rules.seats)}

    def opening(self, first: S) -> Opening:
        stakes = {"base": first.base, "per_tai": first.per_tai}
        return Opening(Carry(first.dealer, first.streak, first.passes), stakes)

    def next_setup(self, first: S, carry: Carry, totals: Sequence[int], last: State | None) -> S:
        return replace(first.with_changes(totals), **vars(carry))

    def ending(self, rules: R, setup: S, names: Sequence[object]) -> Step | None:
        return setup.ending(rules, names)

    def row(self, state: State) -> Hand:
        outcome = state.phase
        assert isinstance(outcome, hand.Outcome)
        if outcome.winner is None:
            return Hand(None)
        held = state.players[outcome.winner].hand
        tiles = Tiles(held.tiles, held.melds, held.concealed_kongs, outcome.events)
        return Hand(outcome.winner, outcome.discarder, tiles=tiles)

    def earlier(self, deal: Any, extra: dict[str, Json]) -> Earlier[S]:
        return Earlier(deal.match)

    def beat(self, before: V | None, after: V) -> Beat:
        if before is None:
            return Beat(DEAL_MS, [Event("shuffle", after.match.dealer, "deal")])
        said = [
            _event(each) for each in after.history[len(before.history) :] if each.type != "draw"
        ]
        return Beat(ENDING_MS if after.result else OFFER_MS if after.offered else THINKING_MS, said)

    def unseen(self, view: V) -> Sequence[Unseen]:
        seen = Counter(each.tile for each in view.discards)
        for seat in view.seats:
            seen.update((seat.tiles or "") + "".join(meld.tiles for meld in seat.melds))
        return [
            Unseen(label(), [(tile, view.rules.TILES.count(tile) - seen[tile]) for tile in tiles])
            for label, tiles in ((msg.BLACK, BLACK), (msg.RED, RED))
        ]

    def hint(self, view: V, seed: int, seconds: float) -> Advice[Action]:
        return coach.hint(self.game, view, seed, seconds)

    def offer(self, state: State) -> Offer | None:
        now = state.phase
        if not isinstance(now, hand.Offer):
            return None
        return Offer(now.seat, now.seat if now.robbing else (now.seat + 1) % state.rules.seats)

    def lapse(self, view: V, rng: Random) -> Action:
        """Nothing is claimed: the drawn tile goes, or after a claim the last one that may."""
        assert view.own
        if view.own.drawn:
            return Play("discard", view.own.drawn)
        discards = [each for each in view.own.options if each.type == "discard"]
        return discards[-1] if discards else Call("pass")

    def could_win(self, view: V) -> bool:
        return bool(view.own and Call("win") in view.own.options)


def _event(entry: Entry) -> Event:
    if entry.type == "discard":
        return Event("tile", entry.seat, entry.type, entry.tile or "")
    return Event("win" if entry.type in ("win", "self_draw") else "claim", entry.seat, entry.type)
