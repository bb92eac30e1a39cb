"""People's names, and the other few words that users give a match."""

import re
from collections import Counter
from collections.abc import Sequence

from kaizhuo.core.errors import BadRequest, OverLimit
from kaizhuo.core.text import Message
from kaizhuo.match import messages as msg

MAX_PEOPLE = 200
MAX_WORDS = 40

# Line breaks, controls, the marks that reverse the text after them, and half an emoji.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def check_words(label: Message, words: str) -> None:
    if not words.strip():
        raise BadRequest(msg.BLANK(field=label()))
    if len(words) > MAX_WORDS:
        raise OverLimit(msg.TOO_LONG(field=label(), most=MAX_WORDS, count=len(words)))
    if _UNPRINTABLE.search(words):
        raise BadRequest(msg.UNPRINTABLE(field=label()))


def numbered(given: Sequence[str]) -> list[str]:
    """Namesakes are numbered from the second on. An empty name stays empty."""
    taken = set(given)
    seen: Counter[str] = Counter()
    names = []
    for own in given:
        seen[own] += 1
        name, number = own, seen[own]
        while own and number > 1 and name in taken:
            name = msg.NAMESAKE(name=own, number=number).render()
            number += 1
        taken.add(name)
        names.append(name)
    return names
