"""Playing out the tricks."""

from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.values import altered
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import SEATS, Cards, without
from kaizhuo.tricks.referee import check_play, check_top_up
from kaizhuo.tricks.rules import Anchor, Rules
from kaizhuo.tricks.state import Phase, Round, State, after
from kaizhuo.tricks.throws import what_stands
from kaizhuo.tricks.trick import Trick


def play(state: State[Rules], cards: Cards) -> State[Rules]:
    now = state.rounds[-1]
    check_play(now.trick, state.hands[state.actor], cards)
    if now.trick.is_throw(cards):
        if not state.is_free_to_throw:
            raise IllegalMove(msg.THROW_TOO_SOON(), Anchor.THROW)
        others = (hand for seat, hand in enumerate(state.hands) if seat != state.actor)
        thrown, cards = state.ladder.sort(cards), what_stands(cards, others, state.ladder)
        now = now._replace(returned=without(thrown, cards))
    return _go_on(state, cards, now._replace(trick=now.trick.after(now.trick.ladder.sort(cards))))


def top_up(state: State[Rules], cards: Cards) -> State[Rules]:
    now = state.rounds[-1]
    index = now.position(state.actor)
    check_top_up(now.trick, index, state.hands[state.actor], cards)
    added = (*now.added[:index], now.trick.ladder.sort(cards), *now.added[index + 1 :])
    return _go_on(state, cards, now._replace(trick=now.trick.topped_up(cards), added=added))


def _go_on(state: State[Rules], given: Cards, now: Round) -> State[Rules]:
    hands = state.with_hand(state.actor, without(state.hands[state.actor], given))
    rounds = (*state.rounds[:-1], now)
    turn, actor = now.trick.table.turn, after(now.leader, now.trick.table.seat)
    phase: Phase = "top_up" if turn == SEATS else "play" if turn or hands[0] else "over"
    if phase == "play" and not turn:
        rounds += (Round(actor, Trick.empty(state.rules, state.trump)),)
    return altered(state, hands=hands, rounds=rounds, phase=phase, actor=actor)
