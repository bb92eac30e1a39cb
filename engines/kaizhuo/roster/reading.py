"""What was read. A guess can be wrong, so whatever is left out or unclear is returned too."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kaizhuo.core.text import Text, verbatim
from kaizhuo.roster import messages as msg
from kaizhuo.roster.lines import Line

MAX_NAME = 32
_REMARKS_SHOWN = 5


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    why: Text
    names: list[Text]  # what putting it back adds


@dataclass(frozen=True)
class Answer:
    label: Text
    names: list[Text]


@dataclass(frozen=True)
class Question:
    """The first answer is the guess, whose names start at index `at` of the reading's."""

    line: int
    text: str
    ask: Text
    at: int
    answers: list[Answer]


@dataclass(frozen=True)
class Reading:
    names: list[Text]
    lines: list[int]
    skipped: list[Skipped]
    questions: list[Question]
    notes: list[Text]


def as_name(text: str) -> Text:
    return verbatim(" ".join(text.split())[:MAX_NAME].strip())


class Roster:
    """A reading in the making."""

    def __init__(self) -> None:
        self.names: list[Text] = []
        self.notes: list[Text] = []
        self.remarks: list[str] = []
        self.withdrawn: dict[str, int] = {}  # the last line on which each name declined
        self._lines: list[int] = []
        self._skipped: list[Skipped] = []
        self._questions: list[Question] = []

    def add(self, line: Line, names: Sequence[Text]) -> None:
        self.names += names
        self._lines += [line.number] * len(names)

    def skip(self, line: Line, why: Text, names: Sequence[Text] = ()) -> None:
        restored = list(names) or [as_name(line.text)]
        self._skipped.append(Skipped(line.number, line.text.strip(), why, restored))

    def ask(self, line: Line, question: Text, answers: list[Answer]) -> None:
        """Call this before adding the first answer's names."""
        at = len(self.names)
        self._questions.append(Question(line.number, line.text.strip(), question, at, answers))

    def ask_if_name(self, line: Line, name: str, *, guess: bool, ask: Text | None = None) -> None:
        answers = [Answer(msg.A_NAME(), [as_name(name)]), Answer(msg.NOT_A_NAME(), [])]
        self.ask(line, ask or msg.IS_A_NAME(text=name), answers if guess else answers[::-1])

    def ask_if_coming(self, line: Line, names: list[Text], *, guess: bool) -> None:
        answers = [Answer(msg.COUNT_IN(), names), Answer(msg.COUNT_OUT(), [])]
        self.ask(line, msg.IS_COMING(text=line.text.strip()), answers if guess else answers[::-1])

    def reading(self) -> Reading:
        notes = list(self.notes)
        for name, count in Counter(name.blanks.get("words") for name in self.names).items():
            if name and count > 1:
                notes.append(msg.REPEATED(name=name, count=count))
        if remarks := list(dict.fromkeys(self.remarks)):
            more = ["…"] if len(remarks) > _REMARKS_SHOWN else []
            notes.append(msg.REMARKS(remarks=remarks[:_REMARKS_SHOWN] + more))
        skipped = sorted(self._skipped, key=lambda each: each.line)
        return Reading(self.names, self._lines, skipped, self._questions, notes)
