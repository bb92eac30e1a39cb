"""The beats of a lesson in cards, and the figures that its texts may print."""

from collections.abc import Iterator

from kaizhuo.core.records import Move
from kaizhuo.core.text import Message
from kaizhuo.learn.lessons import Ask, Hurry
from kaizhuo.tricks.actions import Give
from kaizhuo.tricks.cards import points_in
from kaizhuo.tricks.state import after
from kaizhuo.tricks.view import SeatView


def in_turn(seat: int, plays: str) -> Iterator[Move[Give]]:
    """Plays in turn from `seat`, with / between them."""
    for index, cards in enumerate(plays.split("/")):
        yield Move(after(seat, index), Give("play", cards))


def hurry(*tricks: tuple[int, str]) -> Hurry:
    return Hurry([move for trick in tricks for move in in_turn(*trick)])


def ask_play(
    text: Message, rule: str, cards: str, task: Message, aside: Message | None = None
) -> Ask:
    return Ask(text, rule, Give("play", cards), task, aside)


def figures(view: SeatView) -> dict[str, object]:
    return {
        "all": view.rules.pack.points,
        "bid": view.bid,
        "line": view.line,
        "points": view.points,
        "taken": view.tricks[-1].points if view.tricks else 0,
        "kitty_size": view.kitty_size,
        "kitty": points_in(view.kitty),
        "total": view.score and view.score.total,
        "declarer": view.score and abs(view.score.declarer),
        "defender": view.score and abs(view.score.defender),
    }
