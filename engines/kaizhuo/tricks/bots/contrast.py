"""What sets a better choice of cards apart from the one made. Each fact is false of the latter."""

from collections import Counter

from kaizhuo.core.coach import set_against
from kaizhuo.core.text import Step
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.tricks.actions import Action, Give
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.cards import RANK_OF, TRUMPS, Cards, missing
from kaizhuo.tricks.notation import name_some
from kaizhuo.tricks.rules import Anchor
from kaizhuo.tricks.shapes import BOMB_SIZE, doubled, pairs_in
from kaizhuo.tricks.view import SeatView


def contrast(view: SeatView, best: Action, taken: Action, better: Step, worse: Step) -> Step:
    """`better` and `worse` are the two actions' own reasons."""
    if isinstance(best, Give) and isinstance(taken, Give) and view.trick:
        ours, theirs = read_cards(best.cards), read_cards(taken.cards)
        is_alike = better.text.message == worse.text.message
        if kept := _kept_whole(view, ours, theirs) or (is_alike and _spared(view, ours, theirs)):
            return kept
    return set_against(better, worse)


def _split(hand: Cards, cards: Cards) -> Cards:
    return tuple(card for card in pairs_in(hand) if cards.count(card) == 1)


def _broken_bombs(hand: Cards, cards: Cards) -> set[str]:
    held, given = (Counter(RANK_OF[c] for c in each if c in RANK_OF) for each in (hand, cards))
    return {
        rank for rank, count in given.items() if count < BOMB_SIZE <= held[rank] < BOMB_SIZE + count
    }


def _kept_whole(view: SeatView, ours: Cards, theirs: Cards) -> Step | None:
    hand = view.cards
    if (
        view.rules.bombs
        and not _broken_bombs(hand, ours)
        and (bombs := _broken_bombs(hand, theirs))
    ):
        return Step(msg.KEEPS_BOMB(rank=min(bombs)), Anchor.BOMB)
    if not _split(hand, ours) and (pairs := _split(hand, theirs)):
        return Step(msg.KEEPS_PAIR(cards=name_some(doubled(pairs))), Anchor.FOLLOW_PAIR)
    return None


def _spared(view: SeatView, ours: Cards, theirs: Cards) -> Step | None:
    ladder = view.ladder
    spent, spared = ladder.sort(missing(theirs, ours)), ladder.sort(missing(ours, theirs))
    if len(ladder.of_suit(spent, TRUMPS)) < len(ladder.of_suit(spared, TRUMPS)):
        return Step(
            msg.KEEPS_TRUMPS(cards=name_some(ladder.of_suit(spared, TRUMPS))), Anchor.TRUMPS
        )
    if not (spent and spared) or len(ladder.by_suit(spent + spared)) > 1:
        return None
    if max(map(ladder.step.__getitem__, spent)) < max(map(ladder.step.__getitem__, spared)):
        return Step(msg.KEEPS_HIGHER(cards=name_some(spared)), Anchor.WINNER)
    return None
