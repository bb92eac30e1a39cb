"""Who must bid, which suits may be named, and overcalls."""

from dataclasses import replace

from kaizhuo.core.cards import BIG_JOKER, LITTLE_JOKER, SUITS, read_suit
from kaizhuo.core.errors import IllegalMove
from kaizhuo.sandayi import messages as msg
from kaizhuo.sandayi.cards import TRUMP_RANK
from kaizhuo.sandayi.rules import Rule, Rules
from kaizhuo.tricks.actions import Give, NameTrump, Pass
from kaizhuo.tricks.cards import JOKERS, NO_TRUMP, SEATS, Cards
from kaizhuo.tricks.contract import first_lead, pick_up, show
from kaizhuo.tricks.notation import name_cards, suit_name, write_cards
from kaizhuo.tricks.referee import check_held
from kaizhuo.tricks.shapes import pairs_in
from kaizhuo.tricks.state import Showing, State, after
from kaizhuo.tricks.tasks import trump_option
from kaizhuo.tricks.view import Option, Task

MOST_REDEALS = 2
_PAIR_STRENGTH = {**{suit + TRUMP_RANK: 1 for suit in SUITS}, LITTLE_JOKER: 2, BIG_JOKER: 3}


def must_bid(state: State[Rules]) -> bool:
    forced = state.rules.forced_bid or state.redeals >= MOST_REDEALS
    return state.practice or (forced and not state.bid and len(state.auction) == SEATS - 1)


def nameable_suits(rules: Rules, hand: Cards) -> list[str]:
    twos = [suit for suit in SUITS if suit + TRUMP_RANK in hand]
    return twos if rules.show_two and twos else list(SUITS)


def name_trump(state: State[Rules], action: NameTrump) -> State[Rules]:
    hand, suit = state.hands[state.actor], read_suit(action.suit)
    two, suits = suit + TRUMP_RANK, nameable_suits(state.rules, hand)
    if suit not in suits:
        text = msg.NEED_TWO(suit=suit_name(suit), suits=list(map(suit_name, suits)))
        raise IllegalMove(text, Rule.NAME_TRUMP)
    if action.pair and two not in pairs_in(hand):
        raise IllegalMove(msg.NEED_PAIR_OF_TWOS(suit=suit_name(suit)), Rule.OVERCALL)
    shown = (two, two) if action.pair else (two,) if state.rules.show_two and two in hand else ()
    return _show(state, Showing(state.actor, suit, shown))


def trump_task(state: State[Rules]) -> Task:
    hand = state.hands[state.actor]
    suits = nameable_suits(state.rules, hand)
    paired = [s for s in suits if state.rules.overcall and s + TRUMP_RANK in pairs_in(hand)]
    names = [NameTrump("trump", s) for s in suits]
    names += [NameTrump("trump", s, pair=True) for s in paired]
    return Task(tuple(trump_option(state, name, name.suit) for name in names))


def _strength(cards: Cards) -> int:
    paired = len(cards) == 2 and cards[0] == cards[1]
    return _PAIR_STRENGTH.get(cards[0], 0) if paired else 0


def _standing(state: State[Rules]) -> Cards:
    return max((each.cards for each in state.showings), key=_strength)


def overcalls_in(state: State[Rules], cards: Cards) -> list[Cards]:
    """The pairs among `cards` that are higher than what has been shown."""
    pairs = [(card, card) for card in pairs_in(cards)]
    return [pair for pair in pairs if _strength(pair) > _strength(_standing(state))]


def trump_shown_by(cards: Cards) -> str:
    return NO_TRUMP if cards[0] in JOKERS else cards[0][0]


def overcall_task(state: State[Rules]) -> Task:
    calls = [
        trump_option(state, Give("overcall", write_cards(pair)), trump_shown_by(pair))
        for pair in overcalls_in(state, state.ladder.sort(state.hands[state.actor]))
    ]
    return Task((*calls, Option(Pass())))


def overcall(state: State[Rules], cards: Cards | None) -> State[Rules]:
    if cards is None:
        return _show(state, Showing(state.actor, None, ()))
    check_held(state.hands[state.actor], cards, Rule.OVERCALL)
    if not _strength(cards):
        raise IllegalMove(msg.NOT_AN_OVERCALL(), Rule.OVERCALL)
    if not overcalls_in(state, cards):
        text = msg.OVERCALL_TOO_LOW(standing=name_cards(_standing(state)))
        raise IllegalMove(text, Rule.OVERCALL)
    return _show(state, Showing(state.actor, trump_shown_by(cards), cards))


def _show(state: State[Rules], showing: Showing) -> State[Rules]:
    state = show(state, showing)
    # Asked of the deck, not of the next hand: skipping a seat would tell what it holds.
    beatable = state.rules.overcall and overcalls_in(state, state.rules.pack.cards)
    if beatable and len(state.showings) < SEATS:
        return replace(state, phase="overcall", actor=after(state.actor))
    named = state.showings[0]
    return first_lead(state) if state.trump == named.trump else pick_up(state, named.seat)
