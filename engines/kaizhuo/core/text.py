"""Messages: written once in Simplified Chinese, and put into a script only at the API's door."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Literal

Lang = Literal["zh-Hans", "zh-Hant"]


@dataclass(frozen=True)
class Message:
    """A `str.format` template of a catalogue. Calling it fills its blanks."""

    module: str
    template: str

    def __call__(self, **blanks: object) -> "Text":
        return Text(self, blanks)

    def template_in(self, lang: Lang) -> str:
        if lang == "zh-Hans":
            return self.template
        traditional: dict[str, str] = import_module(f"{self.module}_hant").HANT
        return traditional.get(self.template, self.template)


class Text:
    """A message with its blanks filled.

    A blank may be a Text, or a list, which is joined with 、. Plain strings, and so users' own
    words, are never converted to another script. It is no dataclass, so that the server's JSON
    writer, which takes those apart by itself, asks for its words.
    """

    __slots__ = ("blanks", "message")

    def __init__(self, message: Message, blanks: Mapping[str, object]) -> None:
        self.message, self.blanks = message, blanks

    def __eq__(self, other: object) -> bool:
        return type(other) is Text and (self.message, self.blanks) == (other.message, other.blanks)

    def __repr__(self) -> str:
        return f"Text({self.message.template!r}, {self.blanks!r})"

    def render(self, lang: Lang = "zh-Hans") -> str:
        if self.message is _VERBATIM:
            words = self.blanks["words"]
            return words if type(words) is str else str(_render(words, lang))
        filled = {name: _render(value, lang) for name, value in self.blanks.items()}
        return self.message.template_in(lang).format(**filled)


def _render(value: object, lang: Lang) -> object:
    if isinstance(value, Text):
        return value.render(lang)
    if isinstance(value, list | tuple):
        return "、".join(str(_render(each, lang)) for each in value)
    return value


def catalogue(module: str) -> Callable[[str], Message]:
    """The maker of one `*messages.py` module's messages; its Traditional twin is generated."""
    return partial(Message, module)


_VERBATIM = Message("kaizhuo.core.messages", "{words}")


def verbatim(words: str | Text) -> Text:
    """Words that read the same in both scripts, such as a user's own."""
    return _VERBATIM(words=words)


@dataclass(frozen=True)
class Step:
    """One line of a verdict, with the id of the rule behind it."""

    text: Text
    rule: str
