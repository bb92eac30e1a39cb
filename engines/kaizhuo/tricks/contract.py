"""From the auction to the first lead: bids, the kitty and the naming of trump."""

from dataclasses import replace

from kaizhuo.core.errors import IllegalMove
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.referee import check_held
from kaizhuo.tricks.rules import Anchor, Rules
from kaizhuo.tricks.state import Round, Showing, Speech, State, after
from kaizhuo.tricks.trick import Trick


def speak(state: State[Rules], bid: int | None) -> State[Rules]:
    """A rising auction in which each seat speaks once. The highest possible bid ends it."""
    bids = state.rules.bids
    if bid is not None and bid not in bids:
        raise IllegalMove(msg.NOT_A_BID(bids=bids, bid=bid), Anchor.AUCTION)
    if bid is not None and bid <= state.bid:
        raise IllegalMove(msg.BID_TOO_LOW(standing=state.bid), Anchor.AUCTION)
    auction = (*state.auction, Speech(state.actor, bid))
    state = replace(state, auction=auction, bid=bid or state.bid, actor=after(state.actor))
    if len(auction) < SEATS and bid != bids[-1] and not state.practice:
        return state
    if not state.bid:
        return replace(state, phase="over")
    return pick_up(state, next(each.seat for each in auction if each.bid == state.bid))


def pick_up(state: State[Rules], declarer: int) -> State[Rules]:
    return replace(
        state,
        phase="bury",
        declarer=declarer,
        actor=declarer,
        hands=state.with_hand(declarer, state.hands[declarer] + state.kitty),
        picked_up=state.kitty,
        kitty=(),
    )


def bury(state: State[Rules], cards: Cards) -> State[Rules]:
    """Trump is named next, unless it has been."""
    hand, due = state.hands[state.actor], state.rules.pack.kitty
    check_held(hand, cards, Anchor.BURY)
    if len(cards) != due:
        raise IllegalMove(msg.BURY_COUNT(due=due, count=len(cards)), Anchor.BURY)
    hands = state.with_hand(state.actor, without(hand, cards))
    state = replace(state, hands=hands, kitty=cards, picked_up=(), phase="trump")
    return first_lead(state) if state.showings else state


def show(state: State[Rules], showing: Showing) -> State[Rules]:
    return replace(state, showings=(*state.showings, showing), trump=showing.trump or state.trump)


def first_lead(state: State[Rules]) -> State[Rules]:
    declarer = state.showings[0].seat
    first = Round(declarer, Trick.empty(state.rules, state.trump))
    return replace(state, phase="play", actor=declarer, rounds=(first,))
