"""Refusing a play, in terms of the cards that its player holds."""

from collections import Counter
from collections.abc import Sequence

from kaizhuo.core.errors import IllegalMove, Impossible
from kaizhuo.core.text import Text
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import JOKERS, RANK_OF, SEATS, Cards, missing, without
from kaizhuo.tricks.legal import Duty, follow_duty, may_bomb, top_up_duty
from kaizhuo.tricks.notation import name_cards, name_some, suit_name
from kaizhuo.tricks.rules import Anchor, TrickRules
from kaizhuo.tricks.shapes import bomb_shape, pairs_in, plain_shape
from kaizhuo.tricks.trick import Trick


def check_held(hand: Cards, cards: Cards, rule: str) -> None:
    if not cards:
        raise IllegalMove(msg.NO_CARDS(), rule)
    if any(cards.count(card) > hand.count(card) for card in set(cards)):
        raise IllegalMove(msg.NOT_HELD(cards=name_some(missing(hand, cards))), rule)


def check_play(trick: Trick, hand: Cards, cards: Cards) -> None:
    check_held(hand, cards, Anchor.TURN)
    if not trick.plays:
        _check_lead(trick, cards)
    elif not (trick.as_bomb(cards) and may_bomb(trick, hand)):
        duty = follow_duty(trick, hand)
        try:
            _check_count(trick, cards)
            _check_suit(trick, duty, cards)
            _check_pairs(trick, duty, cards)
        except IllegalMove as refusal:
            raise _as_failed_bomb(trick, duty.held, cards, refusal) from None


def check_top_up(trick: Trick, index: int, hand: Cards, cards: Cards) -> None:
    check_held(hand, cards, Anchor.TOP_UP)
    duty = top_up_duty(trick, index, hand)
    if len(cards) != duty.size:
        raise IllegalMove(msg.TOP_UP_COUNT(due=duty.size, count=len(cards)), Anchor.TOP_UP)
    if kept := _kept_back(trick, duty, cards):
        text = msg.TOP_UP_SUIT(cards=name_some(kept), suit=suit_name(duty.suit))
        raise IllegalMove(text, Anchor.TOP_UP)


def _check_lead(trick: Trick, cards: Cards) -> None:
    if trick.shape_of(cards):
        return
    if trick.rules.singles_only:
        raise IllegalMove(msg.ONE_CARD(count=len(cards)), Anchor.LEAD)
    if trick.rules.may_throw:
        raise IllegalMove(msg.SIDE_THROW(), Anchor.THROW)
    if trick.rules.knows_bombs and bomb_shape(cards):
        raise IllegalMove(msg.NO_BOMBS(), Anchor.BOMB)
    if 2 * len(pairs_in(cards)) == len(cards):
        raise IllegalMove(msg.NOT_A_TRACTOR(), Anchor.TRACTOR)
    if len(cards) == 2:
        raise IllegalMove(msg.NOT_A_PAIR(cards=name_cards(cards)), Anchor.LEAD)
    raise IllegalMove(
        msg.NOT_A_LEAD_OR_BOMB() if trick.rules.bombs else msg.NOT_A_LEAD(), Anchor.LEAD
    )


def _check_count(trick: Trick, cards: Cards) -> None:
    if len(cards) != trick.lead.size:
        text = msg.WRONG_COUNT(due=trick.lead.size, count=len(cards))
        raise IllegalMove(text, Anchor.FOLLOW_SUIT)


def _kept_back(trick: Trick, duty: Duty, cards: Cards) -> Cards:
    """The cards of the owed suit that stayed in hand while others went in their place."""
    given = trick.ladder.of_suit(cards, duty.suit)
    return trick.ladder.sort(without(duty.held, given)) if len(given) < duty.size else ()


def _check_suit(trick: Trick, duty: Duty, cards: Cards) -> None:
    kept = _kept_back(trick, duty, cards)
    if not kept:
        return
    led = suit_name(trick.lead.suit)
    if duty.suit != trick.lead.suit:
        raise IllegalMove(msg.MUST_TRUMP(suit=led, cards=name_some(kept)), Anchor.RUFF)
    text = msg.FOLLOW_SUIT(cards=name_some(kept), suit=led)
    if trick.lead.is_bomb:
        raise IllegalMove(_join(msg.BOMB_DRAWS_TRUMPS(), text), Anchor.BOMB_LED)
    for rank in trick.ladder.order.standing:
        if duty.suit + rank in cards:
            text = _join(msg.RANK_IS_TRUMP(suit=led, rank=rank), text)
    raise IllegalMove(text, Anchor.FOLLOW_SUIT)


def _check_pairs(trick: Trick, duty: Duty, cards: Cards) -> None:
    ladder = trick.ladder
    if duty.tractors and not plain_shape(cards, ladder):
        text = msg.FOLLOW_TRACTOR(cards=name_cards(ladder.sort(duty.tractors[-1])))
        raise IllegalMove(text, Anchor.FOLLOW_TRACTOR)
    if duty.pairs and len(given := pairs_in(ladder.of_suit(cards, duty.suit))) < duty.pairs:
        kept = [name_cards((card,)) for card in without(pairs_in(ladder.sort(duty.held)), given)]
        if len(kept) == duty.pairs == 1:
            raise IllegalMove(msg.FOLLOW_PAIR(cards=kept), Anchor.FOLLOW_PAIR)
        raise IllegalMove(msg.FOLLOW_PAIRS(cards=kept, count=duty.pairs), Anchor.FOLLOW_PAIR)


def _as_failed_bomb(trick: Trick, held: Cards, cards: Cards, refusal: IllegalMove) -> IllegalMove:
    """Someone who plays four of a rank means a bomb: say why it is not one."""
    if not (trick.rules.knows_bombs and bomb_shape(cards)):
        return refusal
    if not trick.rules.bombs:
        return IllegalMove(_join(msg.NO_BOMBS(), refusal.text), refusal.rule or Anchor.BOMB)
    if trick.best.is_bomb:
        text = msg.BOMB_TOO_LOW(cards=name_cards(trick.plays[trick.winner]))
        return IllegalMove(_join(text, refusal.text), Anchor.BOMB_WHEN)
    led = suit_name(trick.lead.suit)
    if not held:
        return IllegalMove(msg.BOMB_WITH_SUIT(suit=led), Anchor.BOMB_WHEN)
    text = msg.BOMB_NOT_VOID(cards=name_some(trick.ladder.sort(held)), suit=led)
    return IllegalMove(text, Anchor.BOMB_WHEN)


def _join(first: Text, second: Text) -> Text:
    return msg.BOTH(first=first, second=second)


def position(rules: TrickRules, trump: str, plays: Sequence[Cards], hand: Cards = ()) -> Trick:
    """The trick that a user describes, unless it and the next hand could not happen."""
    if len(plays) > SEATS:
        raise Impossible(msg.TOO_MANY_PLAYS(count=len(plays)), Anchor.TURN)
    _check_copies(rules, sum(plays, hand))
    trick = Trick.empty(rules, trump)
    for number, cards in enumerate(plays, 1):
        if not cards:
            raise Impossible(msg.EMPTY_PLAY(number=number), Anchor.TURN)
        _check_size(rules, cards)
        try:
            if not trick.plays:
                _check_lead(trick, cards)
            elif not trick.as_bomb(cards):
                _check_count(trick, cards)
        except IllegalMove as refusal:
            cause = _as_failed_bomb(trick, (), cards, refusal) if trick.plays else refusal
            raise Impossible(msg.BAD_PLAY(number=number, cause=cause.text), cause.rule) from None
        trick = trick.after(trick.ladder.sort(cards))
    return trick


def check_next_hand(trick: Trick, hand: Cards) -> None:
    if len(trick.plays) == SEATS:
        raise Impossible(msg.TRICK_FULL(), Anchor.TURN)
    _check_size(trick.rules, hand)
    if trick.plays and len(hand) < trick.lead.size:
        raise Impossible(
            msg.HAND_TOO_SMALL(led=trick.lead.size, count=len(hand)), Anchor.FOLLOW_SUIT
        )


def _check_size(rules: TrickRules, cards: Cards) -> None:
    if len(cards) > (most := rules.pack.hand):
        raise Impossible(msg.HAND_TOO_LARGE(most=most, count=len(cards)), Anchor.DECK)


def check_ranks(rules: TrickRules, cards: Cards) -> None:
    for card in cards:
        if card not in JOKERS and card not in rules.pack.cards:
            raise Impossible(msg.NO_SUCH_RANK(rank=RANK_OF[card]), Anchor.DECK)


def _check_copies(rules: TrickRules, cards: Cards) -> None:
    check_ranks(rules, cards)
    for card, count in Counter(cards).items():
        most = rules.pack.cards.count(card)
        if count > most:
            jokers = msg.TOO_MANY_JOKERS if most else msg.NO_JOKERS
            message = jokers if card in JOKERS else msg.TOO_MANY_COPIES
            raise Impossible(message(card=name_cards((card,)), count=count, most=most), Anchor.DECK)
