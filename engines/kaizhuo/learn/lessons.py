"""A lesson: a scripted game under the real referee, in which the learner holds seat 0."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from kaizhuo.core import records
from kaizhuo.core.codec import encode
from kaizhuo.core.errors import BadRequest
from kaizhuo.core.game import Action, AnyGame, View
from kaizhuo.core.records import Move
from kaizhuo.core.text import Message, Step, Text
from kaizhuo.learn import messages as msg

LEARNER = 0


@dataclass(frozen=True)
class Say:
    """The game waits while the learner reads."""

    text: Message
    rule: str


@dataclass(frozen=True)
class Ask:
    """The learner's move."""

    text: Message
    rule: str
    action: Any
    task: Callable[..., Text]
    """What to do, in a few words."""
    aside: Message | None = None
    """Why not another move that the referee would allow."""
    accepts: Callable[[Any], bool] | None = None
    """Which moves do as well as `action`."""


@dataclass(frozen=True)
class Hurry:
    """Moves with nothing to teach, the learner's among them."""

    moves: Sequence[Move[Any]]


Beat = Say | Ask | Move[Any] | Hurry


@dataclass(frozen=True)
class Script:
    rules: Any
    deal: Any
    beats: Sequence[Beat]
    figures: Callable[[Any], Mapping[str, object]]
    """The blanks of the texts, read off the learner's view."""


@dataclass(frozen=True)
class Lesson:
    title: Message
    summary: Message
    script: Callable[[Sequence[Any]], Script]
    """Given the learner's moves so far, so that a script can bend round a free choice."""


@dataclass(frozen=True)
class Frame(Generic[View]):
    view: View
    say: Step | None = None
    hurried: bool = False


@dataclass(frozen=True)
class Prompt(Generic[Action]):
    say: Step
    task: Text
    action: Action


@dataclass(frozen=True)
class Scene(Generic[View, Action]):
    """What follows the learner's last move, up to the next one or the end."""

    frames: list[Frame[View]]
    prompt: Prompt[Action] | None
    total: int
    """How many moves the learner makes in the whole lesson."""


@dataclass(frozen=True)
class Aside:
    """The last move was legal, but is not the lesson's."""

    aside: Text


def play(game: AnyGame, lesson: Lesson, moves: Sequence[Any]) -> Scene[Any, Any] | Aside:
    script = lesson.script(moves)
    total = sum(isinstance(beat, Ask) for beat in script.beats)
    if len(moves) > total:
        raise BadRequest(msg.LESSON_OVER(total=total))
    state, left = game.start(script.rules, script.deal), list(moves)
    frames: list[Frame[Any]] = []

    def show(said: Say | None = None, hurried: bool = False) -> None:
        if left:
            return
        view = game.view(state, LEARNER)
        if said:
            frames.append(Frame(view, Step(said.text(**script.figures(view)), said.rule)))
        elif not frames or frames[-1].view != view:
            frames.append(Frame(view, hurried=hurried))

    for beat in script.beats:
        if isinstance(beat, Say):
            show(beat)
        elif not isinstance(beat, Ask):
            for move in beat.moves if isinstance(beat, Hurry) else [beat]:
                state = records.apply(game, state, move)
                show(hurried=isinstance(beat, Hurry))
        elif left:
            action = left.pop(0)
            state = records.apply(game, state, Move(LEARNER, action))
            if not (beat.accepts(action) if beat.accepts else same_action(action, beat.action)):
                return Aside((beat.aside or msg.OFF_SCRIPT)())
            show()
        else:
            show()
            figures = script.figures(frames[-1].view)
            say = Step(beat.text(**figures), beat.rule)
            return Scene(frames, Prompt(say, beat.task(**figures), beat.action), total)
    return Scene(frames, None, total)


def same_action(one: object, other: object) -> bool:
    """The order in which cards were picked does not matter."""

    def words(action: object) -> dict[str, list[str]]:
        return {name: sorted(str(value).split()) for name, value in encode(action).items()}

    return words(one) == words(other)
