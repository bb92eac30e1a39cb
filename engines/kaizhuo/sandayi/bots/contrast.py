"""What sets a better choice of cards apart from the one made. Each fact is false of the latter."""

from collections import Counter

from kaizhuo.core.coach import set_against
from kaizhuo.core.text import Step
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.actions import Action, Give
from kaizhuo.sandayi.bots import messages as msg
from kaizhuo.sandayi.bots.reasons import explain
from kaizhuo.sandayi.cards import NO_TRUMP, RANK_OF, TRUMPS, Cards, ladder_of, without
from kaizhuo.sandayi.notation import name_some
from kaizhuo.sandayi.rules import Rule
from kaizhuo.sandayi.shapes import BOMB_SIZE, doubled, pairs_in
from kaizhuo.sandayi.view import View


def contrast(view: View, best: Action, taken: Action) -> Step:
    better, worse = explain(view, best), explain(view, taken)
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


def _kept_whole(view: View, ours: Cards, theirs: Cards) -> Step | None:
    hand = view.cards
    if (
        view.rules.bombs
        and not _broken_bombs(hand, ours)
        and (bombs := _broken_bombs(hand, theirs))
    ):
        return Step(msg.KEEPS_BOMB(rank=min(bombs)), Rule.BOMB)
    if not _split(hand, ours) and (pairs := _split(hand, theirs)):
        return Step(msg.KEEPS_PAIR(cards=name_some(doubled(pairs))), Rule.FOLLOW_PAIR)
    return None


def _spared(view: View, ours: Cards, theirs: Cards) -> Step | None:
    ladder = ladder_of(view.trump or NO_TRUMP)
    spent = ladder.sort(without(ours, (Counter(ours) & Counter(theirs)).elements()))
    spared = ladder.sort(without(theirs, (Counter(ours) & Counter(theirs)).elements()))
    if len(ladder.of_suit(spent, TRUMPS)) < len(ladder.of_suit(spared, TRUMPS)):
        return Step(msg.KEEPS_TRUMPS(cards=name_some(ladder.of_suit(spared, TRUMPS))), Rule.TRUMPS)
    if not (spent and spared) or len(ladder.by_suit(spent + spared)) > 1:
        return None
    if max(map(ladder.step.__getitem__, spent)) < max(map(ladder.step.__getitem__, spared)):
        return Step(msg.KEEPS_HIGHER(cards=name_some(spared)), Rule.WINNER)
    return None
