"""One person's entry: the name, and whatever they wrote after it."""

import re
from dataclasses import dataclass, replace

from kaizhuo.core.text import Text
from kaizhuo.roster import messages as msg
from kaizhuo.roster.answers import GUESTS, Rsvp, guests_in, rsvp
from kaizhuo.roster.lines import HAN, MAX_PHRASE, Line, fold, unpadded
from kaizhuo.roster.phrases import CHATTY, GLUED_REMARK, REMARK, is_person
from kaizhuo.roster.reading import MAX_NAME, Answer, Roster, as_name

ABSENT = {Rsvp.NO: msg.DECLINED, Rsvp.MAYBE: msg.UNDECIDED, Rsvp.RESERVE: msg.RESERVE}
_GAP = re.compile(r"[ ,;:、。(\[/—–~-]+|(?=[+✅✔❌❓])|(?<=\D)(?=1\d{10}|09\d{8})")
_MARK = re.compile(
    r"(?:\+ ?1(?!\d)|[✅✔✓☑☐❌✖✗❓]\ufe0f?|\[[ x]\]|\((?:请假|候补|待定|取消)\)) ?(?=.*\w)"
)
_STRUCK = re.compile(r"~~(.+)~~")


@dataclass(frozen=True)
class Entry:
    name: str
    remark: str = ""
    answer: Rsvp | None = None
    guests: int = 0
    uncut: str = ""  # the whole text, where the remark may be part of a nickname

    @property
    def names(self) -> list[Text]:
        guest = msg.GUEST(name=self.name[: MAX_NAME - 3])
        return [as_name(self.name), *[guest] * self.guests]


def parse(text: str) -> Entry:
    text = unpadded(text)
    if struck := _STRUCK.fullmatch(text):
        return Entry(struck[1].strip() or text, answer=Rsvp.NO)
    if mark := _MARK.match(fold(text[:MAX_PHRASE])):
        entry = _parse_unmarked(text[mark.end() :])
        return replace(entry, answer=entry.answer or rsvp(mark[0]))
    return _parse_unmarked(re.sub(r"^@ ?(?=[^\W_])", "", text))


def _parse_unmarked(text: str) -> Entry:
    end, doubtful = _end_of_name(text)
    remark = re.sub(r"^[-—–](?!1$)", "", text[end:].strip(" ,，;；:：、。()（）[]【】<>/~")).strip()
    return Entry(
        text[:end].strip(), remark, rsvp(remark), guests_in(remark), text if doubtful else ""
    )


def _end_of_name(text: str) -> tuple[int, bool]:
    folded = fold(text[:MAX_PHRASE])
    end, doubtful = len(text), False
    for gap in _GAP.finditer(folded, 1, MAX_NAME + 12):
        if _opens_remark(text, folded, gap):
            end = gap.start()
            is_set_off = "," in gap[0] or (gap[0] == " " and is_person(text[:end]))
            doubtful = not (is_set_off or REMARK.match(folded, gap.end()))
            break
    # With nothing between, 祁小满不来了 is an answer and 大头不来了 may be; 从不迟到 is a nickname.
    for start in range(2, min(end, 4 if end < len(text) else 12, len(folded))):
        if GLUED_REMARK.match(folded, start):
            own = text[:start]
            if is_person(own) or re.fullmatch(f"[A-Za-z]+[{HAN}]", text[: start + 1]):
                return start, False
            if (
                own[-1] not in "不别別爱愛没沒"
                and not text[start].isascii()
                and not guests_in(text)
            ):
                return start, True
    return end, doubtful


def _opens_remark(text: str, folded: str, gap: re.Match[str]) -> bool:
    rest = folded[gap.end() :]
    if not gap[0] and folded[gap.start() - 1] in "0123456789=+":
        return False
    # Ho Ka In, Kate Late: a capital letter goes on with the name.
    if gap[0] in " -" and re.fullmatch(
        r"[A-Za-z](?:[ -][A-Z][a-z]+){1,3}", text[gap.start() - 1 :]
    ):
        return False
    if REMARK.match(rest) or ((gap[0] + rest).lstrip() == "-1" and " " in gap[0]):
        return True
    if set(gap[0]) & set(",;:([") or " - " in gap[0]:
        return bool(CHATTY.match(rest) or rsvp(rest.split(")")[0]))
    return gap[0] == " " and bool(CHATTY.match(rest)) and not is_person(rest.split(" ")[0])


def enter(roster: Roster, line: Line, entry: Entry) -> None:
    """Count a person and their guests, or say why not."""
    if len(entry.name) > MAX_NAME:
        roster.skip(line, msg.NAME_TOO_LONG(most=MAX_NAME))
    elif entry.answer in ABSENT:
        if entry.answer is Rsvp.MAYBE:
            roster.ask_if_coming(line, entry.names, guess=False)
        elif entry.uncut and " " not in entry.uncut:
            roster.ask_if_name(line, entry.uncut, guess=False)
        roster.skip(line, ABSENT[entry.answer](), entry.names)
    elif roster.withdrawn.get(entry.name, 0) > line.number:  # unless that was a namesake
        roster.ask_if_coming(line, entry.names, guess=False)
        roster.skip(line, msg.WITHDREW(), entry.names)
    else:
        if entry.guests:
            roster.notes.append(msg.GUESTS(text=line.text.strip(), count=entry.guests + 1))
        elif entry.uncut:
            ask_who(roster, line, [[entry.name], [entry.uncut]])
        if entry.remark and not GUESTS.fullmatch(fold(entry.remark)):
            roster.remarks.append(entry.remark[:MAX_NAME])
        roster.add(line, entry.names)


def ask_who(roster: Roster, line: Line, readings: list[list[str]]) -> None:
    answers = []
    for reading in readings:
        names = [as_name(name) for name in reading]
        answers.append(Answer(msg.PEOPLE(count=len(names), names=names), names))
    roster.ask(line, msg.WHO(text=line.text.strip()), answers)
