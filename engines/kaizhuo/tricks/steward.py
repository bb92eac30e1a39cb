"""What every game of the family tells the table alike. A match runs until it is ended."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json
from kaizhuo.core.game import Setup
from kaizhuo.core.time_cap import time_cap
from kaizhuo.table.steward import Beat, Earlier, Event, Opening, Steward, Unseen
from kaizhuo.tricks import dealing
from kaizhuo.tricks.actions import Action, Guard
from kaizhuo.tricks.book import Speaker
from kaizhuo.tricks.bots.coach import Coach
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.rules import Rules
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import SeatView, View

PAUSE_MS = {
    "bid": 900,
    "bury": 1400,
    "trump": 600,
    "overcall": 900,
    "consent": 900,
    "guard": 600,
    "play": 650,
    "top_up": 600,
}
LEAD_MS = 1500
"""Before a lead or the settlement, which clears the table of the last trick."""


class TrickSteward(Steward[Rules, Setup, State[Rules], Action, View]):
    coach: Coach[View]
    wishes = ("practice",)

    def beat(self, before: View | None, after: View) -> Beat:
        if before is None:
            return Beat(PAUSE_MS["bid"], [Event("shuffle")])
        clears = after.phase == "over" or (after.trick is not None and not after.trick.plays)
        return Beat(LEAD_MS if clears else PAUSE_MS[after.phase], list(_events(before, after)))

    def unseen(self, view: View) -> Sequence[Unseen]:
        left = Counter(view.rules.pack.cards)
        left.subtract([*view.cards, *view.kitty])
        left.subtract(card for each in view.plays for card in (*each.cards, *each.added))
        return [
            Unseen(suit_name(suit), [(card, left[card]) for card in cards])
            for suit, cards in view.ladder.by_suit(left).items()
        ]

    def hint(self, view: View, seed: int, seconds: float) -> Advice[Action]:
        return self.coach.hint(view, Random(seed), time_cap(seconds))


class SpeakerSteward(TrickSteward[Rules, dealing.Setup, View]):
    """Where one hand decides who speaks first in the next, and a redeal changes nothing."""

    def opening(self, first: dealing.Setup) -> Opening:
        return Opening(Speaker(first.speaker))

    def next_setup(
        self, first: dealing.Setup, carry: Speaker, totals: Sequence[int], last: State[Rules] | None
    ) -> dealing.Setup:
        passed_out = last is not None and last.phase == "over" and last.declarer is None
        return dealing.Setup(last.auction[0].seat if last and passed_out else carry.speaker)

    def earlier(self, deal: dealing.Deal, extra: dict[str, Json]) -> Earlier[dealing.Setup]:
        return Earlier(dealing.Setup(deal.speaker))


def _events(before: SeatView, after: SeatView) -> Iterator[Event]:
    seat = before.actor
    if len(after.remarks) > len(before.remarks):
        said = after.remarks[-1].said
        yield Event("claim", seat, said.type, said.suit if isinstance(said, Guard) else "")
    elif before.phase == "bid":
        bid = after.auction[-1].bid
        yield Event("claim", seat, "bid", str(bid)) if bid else Event("none", seat, "no_bid")
    elif before.phase in ("trump", "overcall"):
        trump = after.showings[-1].trump
        yield Event("claim", seat, before.phase, trump) if trump else Event("none", seat, "keep")
    elif before.phase == "play":
        play = after.plays[-1]
        call: str = "ruff" if play.ruff else (play.kind or "")
        if after.trick and after.trick.returned and len(after.trick.plays) == 1:
            call = "failed_throw"
        yield Event("blast" if call in ("bomb", "chain") else "card", seat, call, play.cards[0])
    else:
        yield Event("card", seat, before.phase)
    if after.score:
        yield Event("win")
