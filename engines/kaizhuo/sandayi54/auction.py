"""What this game adds to the family's auction: a late minimum, four passes, and a kitty shown."""

from dataclasses import replace

from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandayi54 import messages as msg
from kaizhuo.sandayi54.rules import Rule, Rules
from kaizhuo.tricks import contract
from kaizhuo.tricks.messages import MUST_BID
from kaizhuo.tricks.state import State

LATE_MINIMUMS = {3: 65, 4: 70}
"""By the speaker's place, while nobody has bid."""
IMPOSED_BID = 65


def _least(state: State[Rules]) -> int:
    applies = state.rules.late_minimum and not state.bid
    return LATE_MINIMUMS.get(len(state.auction) + 1, 0) if applies else 0


def open_bids(state: State[Rules]) -> list[int]:
    return [bid for bid in state.rules.bids if bid > state.bid and bid >= _least(state)]


def speak(state: State[Rules], bid: int | None) -> State[Rules]:
    rules, least = state.rules, _least(state)
    if bid is None and state.practice:
        raise IllegalMove(MUST_BID(), Rule.AUCTION)
    if bid is not None and bid in rules.bids and bid < least:
        text = msg.LATE_MINIMUM(place=len(state.auction) + 1, least=least)
        raise IllegalMove(text, Rule.LATE_MINIMUM)
    state = contract.speak(state, bid)
    if state.phase == "over" and rules.all_pass == "first":
        state = contract.pick_up(replace(state, bid=IMPOSED_BID), state.auction[0].seat)
    return replace(state, shown_kitty=state.picked_up) if state.bid <= rules.show_kitty else state
