"""Messages copied or exported from WeChat, QQ, LINE or WhatsApp. Whoever wrote is one player."""

import re
from dataclasses import dataclass, field

from kaizhuo.roster import messages as msg
from kaizhuo.roster.answers import guests_in, rsvp
from kaizhuo.roster.entries import Entry, enter, parse
from kaizhuo.roster.labels import section_of
from kaizhuo.roster.lines import MAX_PHRASE, Line, fold
from kaizhuo.roster.lists import read_list
from kaizhuo.roster.numbering import NUMBER
from kaizhuo.roster.phrases import CLOCK, DATE, WEEKDAY, is_notice, is_person
from kaizhuo.roster.reading import MAX_NAME, Roster, as_name

_DAY = rf"(?:{DATE}|{WEEKDAY}|[今昨前]天|(?:today|yesterday)(?: at)?)"
_STAMP = rf"(?:{CLOCK}, {DATE}|(?:{_DAY},? ?)?{CLOCK})"
_NAME = r"(?P<name>[^:\t]{1,48}?)"
_ACCOUNT = r"(?:\(\d{5,12}\)|<[^<>]+@[^<>]+>)?"
# A message's first line. The first two layouts are nothing else's; the others could be a list's.
_LAYOUTS = [
    re.compile(pattern)
    for pattern in (
        rf"(?:\[{_STAMP}\]|{_STAMP} -) ?(?:~ ?)?{_NAME}:(?P<said>.*)",
        rf"{CLOCK}\t(?P<name>[^\t]{{1,48}})\t(?P<said>.*)",
        rf"{_STAMP} {_NAME}:(?!\d)(?P<said>.*)",
        rf"{DATE} {CLOCK} {_NAME}{_ACCOUNT}(?P<said>)",
        rf"(?!{_DAY} ){_NAME}{_ACCOUNT}(?::|,| —)? [(\[]?{_STAMP}[)\]]?:?(?P<said>)",
        rf"{CLOCK} (?P<name>[a-z]+ [a-z]+(?= )|[^ ]+) (?P<said>.+)",
        rf"{_NAME}:(?!\d\d|//)(?P<said>.*)",
    )
]
_CERTAIN = 2
_TIME_ALONE = re.compile(_STAMP)
_SYSTEM = re.compile(r"系统消息|系统提示|system")
_SIGNING_UP = re.compile(r"^\W*(?:我也?|me)? ?(?:\+ ?1|加一)(?! ?[个位]?(?:人|朋友|friend))")


@dataclass
class Message:
    name: str
    head: Line
    body: list[Line] = field(default_factory=list)

    @property
    def said(self) -> str:
        return " ".join(line.text for line in self.body)[:MAX_PHRASE]


def read_chat(lines: list[Line], roster: Roster) -> bool:
    """False, with nothing read, if the lines are no chat."""
    if not (messages := _messages(lines)):
        return False
    chains = [
        each.body
        for each in messages
        if sum(bool(NUMBER.match(fold(line.text))) for line in each.body) > 1
    ]
    if chains:  # each copy of a 接龙 holds the ones before it
        read_list(chains[-1], roster)
        read = {line.number for line in chains[-1]}
    else:
        read = _read_speakers(messages, roster)
    for line in lines:
        if line.number not in read:
            roster.skip(line, msg.CHAT())
    return True


def _messages(lines: list[Line]) -> list[Message]:
    folded = [fold(line.text[:MAX_PHRASE]) for line in lines]
    for rank, layout in enumerate(_LAYOUTS):
        messages: list[Message] = []
        for line, text in zip(lines, folded, strict=True):
            head = layout.fullmatch(text)
            name = line.text[slice(*head.span("name"))].strip() if head else ""
            if head and name and (rank < _CERTAIN or _could_speak(name)):
                said = line.text[head.start("said") :].strip()
                messages.append(Message(name, line, [Line(line.number, said)] if said else []))
            elif messages and not re.match(rf"\[?{_STAMP}|{DATE}(?:\W|$)", text):
                messages[-1].body.append(line)
        if messages and (rank < _CERTAIN or _is_talk(messages, lines)):
            return messages
    messages = _with_times_below(lines, folded)
    return messages if messages and _is_talk(messages, lines) else []


def _with_times_below(lines: list[Line], folded: list[str]) -> list[Message]:
    """WeChat on a phone: the name, the time and the message each on a line."""
    times = {index for index, text in enumerate(folded) if _TIME_ALONE.fullmatch(text)}
    messages: list[Message] = []
    for index, line in enumerate(lines):
        if index + 1 in times and index not in times:
            messages.append(Message(line.text.strip(), line))
        elif messages and index not in times:
            messages[-1].body.append(line)
    return messages


def _could_speak(name: str) -> bool:
    return not (section_of(name, labelled=True) or NUMBER.match(fold(name)) or is_notice(name))


def _is_talk(messages: list[Message], lines: list[Line]) -> bool:
    """Several people said something, and some of it answers an invitation."""
    spoken = [each for each in messages if each.body and not is_person(each.body[0].text)]
    covered = sum(1 + min(len(each.body), 2) for each in messages)
    answered = any(rsvp(each.said) for each in spoken)
    is_dated = all(
        re.search(rf"{DATE},? {CLOCK}", fold(each.head.text[:MAX_PHRASE])) for each in messages
    )
    if is_dated and len(spoken) * 2 > len(messages):
        return True
    return (
        len(spoken) > 1
        and len(spoken) * 3 >= len(messages) * 2
        and answered
        and covered * 2 >= len(lines)
    )


def _read_speakers(messages: list[Message], roster: Roster) -> set[int]:
    """A person's last answer stands. Gives the numbers of the lines that it used."""
    by_name: dict[str, list[Message]] = {}
    for message in messages:
        if not _SYSTEM.fullmatch(fold(message.name)):
            by_name.setdefault(message.name, []).append(message)
    read = set()
    for name, own in by_name.items():
        answers = [(each, said) for each in own if rsvp(said := _of_its_writer(each, by_name))]
        last, answer = answers[-1] if answers else (own[0], "")
        guests = max((guests_in(_SIGNING_UP.sub("", fold(said))) for _, said in answers), default=0)
        entry = Entry(name, answer=rsvp(answer), guests=guests)
        line = Line(last.head.number, f"{name}：{last.said}")
        if not answers and len(name) <= MAX_NAME:
            roster.ask_if_coming(line, entry.names, guess=True)
        enter(roster, line, entry)
        for message in own:
            read.add(message.head.number)
            if message is not last:
                roster.skip(message.head, msg.COUNTED(), [as_name(name)])
    return read


def _of_its_writer(message: Message, speakers: dict[str, list[Message]]) -> str:
    """祁小满不来了 says nothing of its writer, even after 我来."""
    if _names_another(message.said, message.name, speakers):
        return ""
    clauses = re.split("(?<=[,，;；。])", message.said)
    return "".join(each for each in clauses if not _names_another(each, message.name, speakers))


def _names_another(clause: str, writer: str, speakers: dict[str, list[Message]]) -> bool:
    said = re.sub("^(?:但是?|不[过過])", "", clause.strip("@ ,，;；。"))
    is_of_self = re.search(r"我|\bi\b", fold(said))
    starts = (said[:end] for end in range(2, MAX_NAME))
    other = parse(said)
    is_named = is_person(other.name) and other.answer and other.name != writer
    return not is_of_self and bool(is_named or speakers.keys() & set(starts) - {writer})
