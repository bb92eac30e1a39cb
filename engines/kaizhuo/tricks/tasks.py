"""What the seat to act is asked for, in each phase."""

from collections.abc import Iterable
from itertools import islice

from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.cards import TRUMPS
from kaizhuo.tricks.rules import Rules, TrickRules
from kaizhuo.tricks.state import State
from kaizhuo.tricks.view import Option, Task


def bid_task(rules: TrickRules, bids: Iterable[int], may_pass: bool) -> Task:
    options = [Option(Bid("bid", bid), rules.line_for(bid), rules.unit_for(bid)) for bid in bids]
    return Task((*options, *([Option(Pass())] if may_pass else [])))


def trump_option(state: State[Rules], action: Action, trump: str) -> Option:
    trumps = state.rules.pack.ladder(trump).of_suit(state.hands[state.actor], TRUMPS)
    return Option(action, trump=trump, trumps=len(trumps))


def card_task(state: State[Rules]) -> Task:
    hand = state.ladder.sort(state.hands[state.actor])
    if state.phase == "bury":
        return Task(count=state.rules.pack.kitty, usable=hand)
    now = state.rounds[-1]
    trick, bombs = now.trick, []
    if state.phase == "top_up":
        duty = legal.top_up_duty(trick, now.position(state.actor), hand)
        ways = legal.ways_to_pay(duty, hand)
    else:
        bombs, ways = legal.legal_bombs(trick, hand), legal.legal_plays(trick, hand)
        if not trick.plays:
            only = hand if len(hand) == 1 else ()
            throws = state.is_free_to_throw and len(trick.ladder.of_suit(hand, TRUMPS)) > 1
            return Task(usable=hand, only=only, can_bomb=bool(bombs), can_throw=throws)
        duty = legal.follow_duty(trick, hand)
    usable = set(legal.usable_cards(duty, hand)).union(*bombs)
    first, *others = islice(ways, 2)
    return Task(
        count=duty.size,
        suit=duty.suit if duty.held else None,
        usable=trick.ladder.sort(usable),
        only=() if others else first,
        can_bomb=bool(bombs),
    )
