"""The falling auction. It goes round until all but one have passed."""

from dataclasses import replace

from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandaha import messages as msg
from kaizhuo.sandaha.declaring import pick_up
from kaizhuo.sandaha.rules import FORCED_ABOVE, MANY_STANDING, Rule, Rules
from kaizhuo.sandaha.scoring import check_bid
from kaizhuo.tricks import messages as common
from kaizhuo.tricks import tasks
from kaizhuo.tricks.cards import NO_TRUMP, SEATS, TRUMPS
from kaizhuo.tricks.state import Speech, State, after
from kaizhuo.tricks.view import Task


def _duty_to_bid(state: State[Rules]) -> IllegalMove | None:
    if state.practice:
        return IllegalMove(common.MUST_BID(), Rule.AUCTION)
    count = len(state.rules.pack.ladder(NO_TRUMP).of_suit(state.hands[state.actor], TRUMPS))
    if state.rules.must_bid and state.bid > FORCED_ABOVE and count >= MANY_STANDING:
        return IllegalMove(msg.MUST_BID(count=count, standing=state.bid), Rule.MUST_BID)
    return None


def bid_task(state: State[Rules]) -> Task:
    lower = [bid for bid in state.rules.bids if not state.bid or bid < state.bid]
    return tasks.bid_task(state.rules, lower, may_pass=not _duty_to_bid(state))


def speak(state: State[Rules], bid: int | None) -> State[Rules]:
    rules, seat = state.rules, state.actor
    if bid is not None:
        check_bid(rules, bid, IllegalMove)
        if 0 < state.bid <= bid:
            raise IllegalMove(msg.BID_TOO_HIGH(standing=state.bid), Rule.AUCTION)
    elif refusal := _duty_to_bid(state):
        raise refusal
    state = replace(state, auction=(*state.auction, Speech(seat, bid)), bid=bid or state.bid)
    if state.practice or bid == rules.bids[-1]:
        return pick_up(state, seat)
    passed = {each.seat for each in state.auction if each.bid is None}
    left = [each for n in range(1, SEATS + 1) if (each := after(seat, n)) not in passed]
    if state.bid and len(left) == 1:
        return pick_up(state, left[0])
    if left:
        return replace(state, actor=left[0])
    if rules.all_pass == "redeal":
        return replace(state, phase="over")
    return pick_up(replace(state, bid=rules.top_bid), state.auction[0].seat)
