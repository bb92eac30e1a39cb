"""An evening's games: which count, their rows in the scorebook, and who fires first in each.

A game that has once had a result keeps its place and its row. While a correction leaves it
unfinished, its last result stands.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from kaizhuo.core import messages as core_msg
from kaizhuo.core.cards import read_suit
from kaizhuo.core.codec import Limit
from kaizhuo.core.errors import BadRequest, Impossible, OverLimit, Refusal
from kaizhuo.core.text import Step, Text
from kaizhuo.submarine.host import messages as msg
from kaizhuo.submarine.host.battle import Battle, Result
from kaizhuo.submarine.host.entries import enter
from kaizhuo.submarine.host.log import Entry
from kaizhuo.submarine.host.report import Report, report
from kaizhuo.submarine.notation import team_names
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.scoring import score

MAX_ENTRIES = 400
MAX_GAMES = 200


@dataclass(frozen=True)
class Game:
    id: str
    rules: Rules
    sealed: bool = False
    first: tuple[str, ...] = ()
    """The teams that had the first shot when it began."""
    entries: tuple[Entry, ...] = ()
    """Read only for the game on screen, and for one with no `result`."""
    result: Result | None = None
    reopened: bool = False
    """Whether corrections have left `result` behind, with no new one yet."""


@dataclass(frozen=True)
class Kept:
    """What to store with a game and send back with it."""

    first: tuple[str, ...]
    result: Result | None
    reopened: bool


@dataclass(frozen=True)
class Row:
    id: str
    hand: Result
    ahead_of: str | None
    """Where it goes if the book lacks it; with None, last."""


@dataclass(frozen=True)
class Evening:
    games: list[Kept]
    played: int
    """How many games stay when another starts: all but a last one that never had a result."""
    report: Report | None
    notes: list[Step]
    """On the game on screen."""
    rows: list[Row]
    """To put in the book, in this order."""
    missing: list[str]
    """The games with a result that the book lacks even then, as after a deletion there."""
    closing: list[Text]
    """What would be left of the evening if it ended now."""


def evening(
    games: Annotated[tuple[Game, ...], Limit(MAX_GAMES, msg.TOO_MANY_GAMES)],
    at: int | None = None,
    entry: Entry | None = None,
    booked: tuple[str, ...] = (),
    rewrite: tuple[str, ...] = (),
    first: tuple[str, ...] | None = None,
) -> Evening:
    """After the new `entry` in the game on screen, which is the one `at` that index.

    `booked` names the games that have a row. Since a row may have been edited by hand, it is
    written only for a new result, or when `rewrite` names it. `first` is the teams that the
    book gives the next first shot to, which a last game with no result follows.
    """
    if at is not None and not 0 <= at < len(games):
        raise BadRequest(core_msg.OUT_OF_RANGE(field="at", low=0, high=len(games) - 1, value=at))
    now: list[Game] = []
    shown, notes, stale = None, [], set(rewrite)
    for index, game in enumerate(games):
        if index == at:
            is_next = index == len(games) - 1 and not game.result
            due = first if is_next and first is not None else _first_after(now[-1] if now else None)
            # Its own `first` is kept until a new start, so that what was undone can be redone.
            opened = replace(game, first=game.first if game.entries else due)
            battle, judged = _judge(opened, entry)
            now.append(judged if entry else replace(judged, first=game.first))
            shown, notes = report(battle), _notes(judged, battle, due, booked)
            ended = game.reopened and not judged.reopened
            if judged.result != game.result or (ended and game.id not in booked):
                stale.add(game.id)
        else:
            now.append(game if game.result else _judge(game)[1])
    rows = _rows(now, stale, booked)
    there = {*booked, *(row.id for row in rows)}
    missing = [game.id for game in now if game.result and game.id not in there]
    return Evening(
        games=[Kept(game.first, game.result, game.reopened) for game in now],
        played=len(now) - bool(now and not now[-1].result),
        report=shown,
        notes=notes,
        rows=rows,
        missing=missing,
        closing=_closing(now, set(missing)),
    )


def replay(
    rules: Rules, sealed: bool, first: Sequence[str], entries: Sequence[Entry], entry: Entry | None
) -> Battle:
    if len(entries) + bool(entry) > MAX_ENTRIES:
        raise OverLimit(core_msg.TOO_MANY_ACTIONS(most=MAX_ENTRIES))
    battle = Battle(rules, sealed, _contenders(rules, first))
    for index, old in enumerate(entries):
        try:
            enter(battle, index, old)
        except Refusal as refusal:
            text = core_msg.BROKEN_RECORD(number=index + 1, cause=refusal.text)
            raise Impossible(text, refusal.rule) from None
    if entry:
        enter(battle, len(entries), entry)
    return battle


def _contenders(rules: Rules, first: Sequence[str]) -> tuple[str, ...]:
    named = set(map(read_suit, first))
    return tuple(team for team in rules.suits if team in named) or rules.suits


def _first_after(game: Game | None) -> tuple[str, ...]:
    result = game.result if game else None
    return tuple(score(result.out, result.cheated).first_next) if result else ()


def _judge(game: Game, entry: Entry | None = None) -> tuple[Battle, Game]:
    battle = replay(game.rules, game.sealed, game.first, game.entries, entry)
    state = battle.position()
    stage, found = battle.stage(state), battle.result(state)
    result = found if stage == "over" else game.result or battle.announced
    # Reading the slips again changes nothing unless it finds something.
    settled = stage in ("check", "over") and found == result
    return battle, replace(game, result=result, reopened=bool(result) and not settled)


def _notes(game: Game, battle: Battle, due: Sequence[str], booked: Collection[str]) -> list[Step]:
    stands = game.reopened and game.id in booked
    notes = [Step(msg.RESULT_STANDS(), Rule.CORRECTIONS)] if stands else []
    rightful = _contenders(game.rules, due)
    if due and not battle.shots and rightful != _contenders(game.rules, game.first):
        text = msg.FIRST_CHANGED(teams=team_names(rightful))
        notes.append(Step(text, Rule.FIRST))
    return notes


def _rows(games: list[Game], stale: Collection[str], booked: Collection[str]) -> list[Row]:
    rows, following = [], None
    for game in reversed(games):
        if game.result and game.id in stale:
            rows.append(Row(game.id, game.result, following))
        if game.id in booked:
            following = game.id
    return rows[::-1]


def _closing(games: list[Game], missing: Collection[str]) -> list[Text]:
    numbered = list(enumerate(games, 1))
    kept = [(n, game) for n, game in numbered if game.result and game.id not in missing]
    caveats = [
        (msg.OLD_RESULT_KEPT, [n for n, game in kept if game.reopened]),
        (msg.NOT_IN_BOOK, [n for n, game in numbered if game.id in missing]),
        (msg.NOT_COUNTED, [n for n, game in numbered if not game.result]),
    ]
    texts = [msg.IN_BOOK(count=len(kept))] if kept else []
    return texts + [say(numbers=numbers) for say, numbers in caveats if numbers]
