"""Exercises for the whole family: which plays are legal, who wins a trick, and the scores."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from kaizhuo.core.cards import SUITS
from kaizhuo.core.errors import Impossible
from kaizhuo.core.text import Step, Text
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.learn.exercises import OPTIONS, Exercise, Kind, Option, Row, signed, with_slips
from kaizhuo.learn.messages import NOT_A_PUZZLE
from kaizhuo.tricks import lab, legal
from kaizhuo.tricks.cards import RANKS, SEATS, TRUMPS, Cards, without
from kaizhuo.tricks.learn import messages as msg
from kaizhuo.tricks.notation import read_trump, suit_name, write_cards
from kaizhuo.tricks.referee import check_next_hand, position
from kaizhuo.tricks.rules import TrickRules
from kaizhuo.tricks.scoring import Outcome, Score
from kaizhuo.tricks.trick import Trick

_SURE_THROWS = [read_cards(cards) for cards in ("BJ BJ LJ", "BJ LJ LJ")]
"""They stand whatever the other hands hold."""


@dataclass(frozen=True)
class Position:
    trump: str
    plays: tuple[str, ...]
    hand: str = ""
    tries: tuple[str, ...] = ()

    def read(self, rules: TrickRules) -> Trick:
        plays = [read_cards(cards) for cards in self.plays]
        return position(rules, read_trump(self.trump, rules.no_trump), plays, read_cards(self.hand))


def _lead(rules: TrickRules, rng: Random) -> Trick:
    trick = Trick.empty(rules, rng.choice(SUITS))
    size = 1 if rules.singles_only else rng.choice((1, 2, 2, 4))
    leads = legal.plain_leads(trick, rules.pack.cards)
    return trick.after(rng.choice([cards for cards in leads if len(cards) == size]))


def _hand(trick: Trick, rng: Random) -> Cards:
    """A short hand from the unplayed cards. Each part comes from a narrow band, to make pairs."""
    ladder, size = trick.ladder, trick.lead.size
    pool = without(trick.rules.pack.cards, sum(trick.plays, ()))
    side = rng.choice([suit for suit in ladder.steps if suit not in (TRUMPS, trick.lead.suit)])
    wanted = {side: max(2, size), TRUMPS: rng.randint(2, 4)}
    wanted[trick.lead.suit] = rng.choice((0, 0, size - 1, size + 1, size + 2, size + 2))
    hand: list[str] = []
    for suit, count in wanted.items():
        cards = ladder.by_suit(pool)[suit]
        start = rng.randrange(max(1, len(cards) - count - 1))
        hand += rng.sample(cards[start : start + count + 2], min(count, len(cards)))
    if trick.rules.bombs and rng.random() < 0.2:
        rank = rng.choice(RANKS)
        alike = [card for card in without(pool, hand) if card[1:] == rank]
        hand += [card for card in alike if ladder.suit[card] != trick.lead.suit][:4]
    return ladder.sort(hand)


def _invent_following(rules: TrickRules, rng: Random) -> Position:
    while True:
        trick = _lead(rules, rng)
        if rules.may_throw and rng.random() < 0.2:
            trick = Trick.empty(rules, trick.trump).after(rng.choice(_SURE_THROWS))
        hand, size = _hand(trick, rng), trick.lead.size
        plays = [*islice(legal.legal_plays(trick, hand), 40)]
        plays += legal.legal_bombs(Trick.empty(rules, trick.trump), hand)
        plays += [hand[start : start + size] for start in range(len(hand) - size + 1)]
        plays = list(dict.fromkeys(map(trick.ladder.sort, rng.sample(plays, len(plays)))))
        # One play for each different verdict comes first.
        varied = {(v.legal, v.why.rule): p for p in plays if (v := lab.judge(trick, hand, p))}
        tries = list(dict.fromkeys([*varied.values(), *plays]))[:OPTIONS]
        if len(tries) == OPTIONS and len({lab.judge(trick, hand, p).legal for p in tries}) > 1:
            written = tuple(map(write_cards, rng.sample(tries, OPTIONS)))
            return Position(trick.trump, (write_cards(trick.plays[0]),), write_cards(hand), written)


def _pose_following(rules: TrickRules, posed: Position) -> Exercise:
    trick = posed.read(rules)
    hand = trick.ladder.sort(read_cards(posed.hand))
    if len(trick.plays) != 1 or len(posed.tries) != OPTIONS:
        raise Impossible(NOT_A_PUZZLE())
    check_next_hand(trick, hand)
    options = []
    for cards in map(read_cards, posed.tries):
        verdict = lab.judge(trick, hand, cards)
        why = Step(msg.IS_LEGAL(why=verdict.why.text), verdict.why.rule)
        options.append(
            Option(verdict.legal, cards=cards, why=why if verdict.legal else verdict.why)
        )
    rows = [_trump_row(trick), Row(msg.LED(), cards=trick.plays[0]), Row(msg.HELD(), cards=hand)]
    return Exercise(msg.WHICH_LEGAL(), rows, options, lab.choices(trick, hand).duties, several=True)


def _trump_row(trick: Trick) -> Row:
    return Row(msg.TRUMP_SUIT(), suit_name(trick.trump))


def _invent_trick(rules: TrickRules, rng: Random) -> Position:
    trick = _lead(rules, rng)
    while len(trick.plays) < SEATS:
        plays = list(legal.legal_plays(trick, _hand(trick, rng)))
        contending = [cards for cards in plays if trick.shape_of(cards)]
        trick = trick.after(rng.choice(contending or plays))
    return Position(trick.trump, tuple(map(write_cards, trick.plays)))


def _pose_trick(rules: TrickRules, posed: Position) -> Exercise:
    trick = posed.read(rules)
    if len(trick.plays) != SEATS:
        raise Impossible(NOT_A_PUZZLE())
    options = [
        Option(index == trick.winner, lab.position_name(index), trick.plays[index], why=why)
        for index, why in enumerate(lab.explain_trick(trick))
    ]
    return Exercise(msg.WHO_WINS(), [_trump_row(trick)], options)


def ask_scores(
    outcome: Outcome, score: Score, slips: Iterable[int], rows: list[Row], last: Text
) -> Exercise:
    """`slips` are wrong scores for a defender. `rows` go between the bid and the `last` trick."""
    shares = abs(score.declarer // score.defender)
    options = [
        Option(
            gain == score.defender,
            msg.SCORES(declarer=signed(-shares * gain), defender=signed(gain)),
        )
        for gain in with_slips(score.defender, slips)
    ]
    contract = Row(msg.CONTRACT(), msg.BID_AND_LINE(bid=outcome.bid, line=score.line))
    last = msg.LAST_DECLARER() if outcome.last == "declarer" else last
    rows = [contract, *rows, Row(msg.LAST(), last)]
    return Exercise(msg.WHAT_SCORES(), rows, options, score.steps)


TRICK_EXERCISES: dict[str, Kind[Any]] = {
    "legal": Kind(msg.LEGAL_TITLE, Position, _invent_following, _pose_following),
    "winner": Kind(msg.WINNER_TITLE, Position, _invent_trick, _pose_trick),
}
