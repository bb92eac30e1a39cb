"""三打一 at the table. A match runs until it is ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json, decode
from kaizhuo.sandayi import calls
from kaizhuo.sandayi.actions import Action
from kaizhuo.sandayi.book import Carry, Hand, Scorekeeper
from kaizhuo.sandayi.cards import ALL_POINTS, NO_TRUMP, RANK_POINTS, deck, ladder_of, points_in
from kaizhuo.sandayi.dealing import Deal, Setup
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.notation import suit_name
from kaizhuo.sandayi.rules import SEATS, Rules
from kaizhuo.sandayi.scoring import KITTY_FACTORS, LastTrick
from kaizhuo.sandayi.state import State
from kaizhuo.sandayi.view import Played, View
from kaizhuo.table.steward import Beat, Earlier, Event, Opening, Steward, Unseen

PAUSE_MS = {"bid": 900, "bury": 1400, "trump": 600, "overcall": 900, "play": 650, "top_up": 600}
LEAD_MS = 1500
"""Before a lead or the settlement, which clears the table of the last trick."""
FEWEST_CARDS: dict[LastTrick, int] = {"plain": 1, "bomb": 4, "chain": 8}


class SandayiSteward(Steward[Rules, Setup, State, Action, View]):
    game = GAME
    keeper = Scorekeeper
    wishes = ("practice",)

    def lots(self, rng: Random) -> dict[str, Json]:
        return {"cutter": rng.randrange(SEATS)}

    def opening(self, first: Setup) -> Opening:
        return Opening(Carry(first.cutter or 0))

    def next_setup(
        self, first: Setup, carry: Carry, totals: Sequence[int], last: State | None
    ) -> Setup:
        return Setup(carry.cutter, last.redeals + 1 if last and last.declarer is None else 0)

    def row(self, state: State) -> Hand | None:
        if state.practice or state.outcome is None or state.declarer is None:
            return None
        return Hand(state.declarer, **vars(state.outcome))

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        """Format 1 kept each earlier hand's scores."""
        hands = decode(list[tuple[int, int, int, int]], extra.get("hands", []), "hands")
        return Earlier(Setup(deal.cutter), hands, len(hands))

    def beat(self, before: View | None, after: View) -> Beat:
        if before is None:
            return Beat(PAUSE_MS["bid"], [Event("shuffle")])
        clears = after.phase == "over" or (after.trick is not None and not after.trick.plays)
        return Beat(LEAD_MS if clears else PAUSE_MS[after.phase], list(_events(before, after)))

    def unseen(self, view: View) -> Sequence[Unseen]:
        left = Counter(deck(view.rules.jokers))
        left.subtract([*view.cards, *view.kitty])
        left.subtract(card for each in _plays(view) for card in (*each.cards, *each.added))
        return [
            Unseen(suit_name(suit), [(card, left[card]) for card in cards])
            for suit, cards in ladder_of(view.trump or NO_TRUMP).by_suit(left).items()
        ]

    def hint(self, view: View, seed: int, seconds: float) -> Advice[Action]:
        return calls.hint(view, seed, seconds)

    def is_decided(self, view: View) -> bool:
        """Points only grow, and no margin counts: only the line, and whether there are any."""
        if view.trick is None or view.line is None or max(view.counts) < 2:
            return False
        if view.points > view.line:
            return True
        rest = ALL_POINTS - sum(trick.points for trick in view.tricks)
        took_a_trick = any(trick.winner != view.declarer for trick in view.tricks)
        no_sweep_at_stake = view.points > 0 or (took_a_trick and not rest)
        return no_sweep_at_stake and view.points + rest + _most_from_kitty(view, rest) <= view.line


def _most_from_kitty(view: View, rest: int) -> int:
    """What 抠底 could add to the kitty's own points."""
    assert view.trick
    hidden = rest - view.trick.points - points_in(view.cards)
    kitty = (
        points_in(view.kitty)
        if view.kitty
        else min(hidden, view.kitty_size * max(RANK_POINTS.values()))
    )
    given = sum(len(each.cards) + len(each.added) for each in view.trick.plays)
    held = (sum(view.counts) + given) // SEATS
    ways = [
        way for way, cards in FEWEST_CARDS.items() if cards <= (held if view.rules.bombs else 1)
    ]
    return kitty * (max(KITTY_FACTORS[way] for way in ways) - 1)


def _plays(view: View) -> list[Played]:
    return [each for trick in (*view.tricks, view.trick) if trick for each in trick.plays]


def _events(before: View, after: View) -> Iterator[Event]:
    seat = before.actor
    if before.phase == "bid":
        bid = next(each.bid for each in after.auction if each.seat == seat)
        yield Event("claim", seat, "bid", str(bid)) if bid else Event("none", seat, "no_bid")
    elif before.phase in ("trump", "overcall"):
        trump = after.showings[-1].trump
        yield Event("claim", seat, before.phase, trump) if trump else Event("none", seat, "keep")
    elif before.phase == "play":
        play = _plays(after)[-1]
        call = "ruff" if play.ruff else (play.kind or "")
        yield Event("blast" if call in ("bomb", "chain") else "card", seat, call, play.cards[0])
    else:
        yield Event("card", seat, before.phase)
    if after.score:
        yield Event("win")


STEWARD = SandayiSteward()
