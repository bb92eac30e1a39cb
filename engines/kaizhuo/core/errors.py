"""The five ways in which a request is refused."""

from typing import ClassVar

from kaizhuo.core import messages as msg
from kaizhuo.core.text import Lang, Message, Text


class Refusal(Exception):
    """A request that cannot be granted. `rule` is an anchor on the game's rules page."""

    code: ClassVar[str]

    def __init__(self, text: Text, rule: str | None = None) -> None:
        super().__init__(text, rule)
        self.text = text
        self.rule = rule

    def __str__(self) -> str:
        return self.text.render()

    def to_json(self, lang: Lang) -> dict[str, str]:
        rule = {} if self.rule is None else {"rule": str(self.rule)}
        return {"code": self.code, **rule, "message": self.text.render(lang)}


class BadRequest(Refusal):
    code = "request"


class BadNotation(Refusal):
    code = "notation"


class Impossible(Refusal):
    code = "impossible"


class OverLimit(Refusal):
    code = "limit"


class IllegalMove(Refusal):
    code = "illegal"

    def __init__(self, text: Text, rule: str) -> None:
        super().__init__(text, rule)


def check_range(label: Message, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise BadRequest(msg.OUT_OF_RANGE(field=label(), low=low, high=high, value=value))
