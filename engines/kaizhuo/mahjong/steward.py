"""象棋麻將 at the table: claims are secret, and a match ends by its 圈 or by its minimum."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json, decode
from kaizhuo.core.text import Step
from kaizhuo.mahjong import state as hand
from kaizhuo.mahjong import table_messages as msg
from kaizhuo.mahjong.book import Carry, Hand, Scorekeeper, Tiles
from kaizhuo.mahjong.bots import coach
from kaizhuo.mahjong.game import GAME
from kaizhuo.mahjong.rules import SEATS, Rule, Rules
from kaizhuo.mahjong.setup import Setup
from kaizhuo.mahjong.state import Action, Call, Entry, Play, State
from kaizhuo.mahjong.tiles import BLACK, COPIES, RED
from kaizhuo.mahjong.view import View, standing
from kaizhuo.mahjong.wall import Deal
from kaizhuo.table.steward import Beat, Earlier, Event, Offer, Opening, Penalty, Steward, Unseen

DEAL_MS, OFFER_MS, THINKING_MS, ENDING_MS = 2400, 850, 550, 1500


class MahjongSteward(Steward[Rules, Setup, State, Action, View]):
    game = GAME
    keeper = Scorekeeper
    has_offers = True

    def lots(self, rng: Random) -> dict[str, Json]:
        return {"dealer": rng.randrange(SEATS)}

    def notes(self, rules: Rules, first: Setup) -> Sequence[Step]:
        now = standing(first, rules)
        text = msg.MINIMUM(minimum=now.minimum, penalty=now.penalty)
        return [Step(text, Rule.MINIMUM)] if first.balances else []

    def opening(self, first: Setup) -> Opening:
        start = first.balances[0] if first.balances and len(set(first.balances)) == 1 else 0
        stakes = {"base": first.base, "per_tai": first.per_tai, "start": start}
        return Opening(Carry(first.dealer, first.streak, first.passes), stakes)

    def next_setup(
        self, first: Setup, carry: Carry, totals: Sequence[int], last: State | None
    ) -> Setup:
        return replace(first.with_changes(totals), **vars(carry))

    def ending(self, rules: Rules, setup: Setup, names: Sequence[object]) -> Step | None:
        why = setup.ending(rules)
        if why == "short":
            short = [names[seat] for seat in setup.short_seats(rules)]
            return Step(
                msg.SHORT(names=short, minimum=standing(setup, rules).minimum), Rule.MINIMUM
            )
        return Step(msg.FINISHED(rounds=setup.rounds), Rule.MATCH) if why else None

    def row(self, state: State) -> Hand:
        outcome = state.phase
        assert isinstance(outcome, hand.Outcome)
        if outcome.winner is None:
            return Hand(None)
        held = state.players[outcome.winner].hand
        tiles = Tiles(held.tiles, held.melds, held.concealed_kongs, outcome.events)
        return Hand(outcome.winner, outcome.discarder, tiles=tiles)

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        """Format 1 kept the points that everyone began with; the deal has what they had since."""
        now = deal.match
        if "start" not in extra or not now.balances:
            return Earlier(now)
        start = decode(int, extra["start"], "start")
        first = replace(now, balances=(start, start, start, start))
        return Earlier(first, [[has - start for has in now.balances]])

    def beat(self, before: View | None, after: View) -> Beat:
        if before is None:
            return Beat(DEAL_MS, [Event("dice", after.match.dealer, "deal")])
        said = [
            _event(each) for each in after.history[len(before.history) :] if each.type != "draw"
        ]
        return Beat(ENDING_MS if after.result else OFFER_MS if after.offered else THINKING_MS, said)

    def unseen(self, view: View) -> Sequence[Unseen]:
        seen = Counter(each.tile for each in view.discards)
        for seat in view.seats:
            seen.update((seat.tiles or "") + "".join(meld.tiles for meld in seat.melds))
        return [
            Unseen(label(), [(tile, COPIES - seen[tile]) for tile in tiles])
            for label, tiles in ((msg.BLACK, BLACK), (msg.RED, RED))
        ]

    def hint(self, view: View, seed: int, seconds: float) -> Advice[Action]:
        return coach.hint(view, seed, seconds)

    def offer(self, state: State) -> Offer | None:
        now = state.phase
        if not isinstance(now, hand.Offer):
            return None
        return Offer(now.seat, now.seat if now.robbing else (now.seat + 1) % SEATS)

    def lapse(self, view: View, rng: Random) -> Action:
        """Nothing is claimed: the drawn tile goes, or after a claim the last one that may."""
        assert view.own
        if view.own.drawn:
            return Play("discard", view.own.drawn)
        discards = [each for each in view.own.options if each.type == "discard"]
        return discards[-1] if discards else Call("pass")

    def could_win(self, view: View) -> bool:
        return bool(view.own and Call("win") in view.own.options)

    def penalty(self, view: View) -> Penalty | None:
        points = view.standing.penalty
        return Penalty(points, Step(msg.PENALTY(points=points), Rule.LEAVING)) if points else None


def _event(entry: Entry) -> Event:
    if entry.type == "discard":
        return Event("tile", entry.seat, entry.type, entry.tile or "")
    return Event("win" if entry.type in ("win", "self_draw") else "claim", entry.seat, entry.type)


STEWARD = MahjongSteward()
