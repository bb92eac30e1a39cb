"""What every typed notation shares: evening out the text, punctuation, numerals and counts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from unicodedata import category, normalize

from kaizhuo.core import typed_messages as msg
from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadNotation

NUMERALS = {
    **{numeral: value for value, numeral in enumerate("一二三四五六七八九十", 1)},
    **dict.fromkeys("两兩俩倆双雙孖", 2),
    **{"单": 1, "單": 1, "仨": 3},
}
NUMERAL = f"[{''.join(NUMERALS)}]"
MEASURE = "[个個张張只隻枚颗顆粒支]"
PAIR = "[对對]子?"
TIMES = "[X*×✕✖⨯]"

_BEFORE_NFKC = str.maketrans({"²": "x2", "³": "x3", "⁴": "x4", "🔟": "10"})
# Variation selectors and the keycap come with emoji; zero-width marks are category Cf.
_UNSEEN = re.compile("[\ufe00-\ufe0f\u20e3]")
_AND = "还有|還有|加上|以及|同埋|[和跟与與及加带帶]"
_MARKS = {"Ps": "open", "Pi": "open", "Pe": "close", "Pf": "close", "Pd": "dash"}
_SIGNS = {
    **{" ": "space", ":": "colon", "=": "colon", "<": "open", ">": "close"},
    **dict.fromkeys("~−", "dash"),
    **dict.fromkeys("\n+|`→➕丨", "stop"),
}
_GAPS = {"space", "colon", "open", "close", "dash", "stop"}
_NOWHERE = 3


def tidy(text: str) -> str:
    """Upper case and half width, with nothing unseen, single spaces and no blank lines."""
    plain = _UNSEEN.sub("", normalize("NFKC", text.translate(_BEFORE_NFKC))).upper()
    lines = "".join(char for char in plain if category(char) != "Cf").splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def bare(text: str) -> str:
    """One word, without the punctuation around it."""
    plain = tidy(text)
    return plain.strip("".join(char for char in plain if _gap(char) not in (None, "dash")))


def _gap(char: str) -> str | None:
    group = category(char)
    return _SIGNS.get(char) or _MARKS.get(group) or ("stop" if group[0] == "P" else None)


@dataclass(eq=False)
class Token:
    kind: str
    """A grammar's own, a kind of gap, "count" or "unknown"."""
    text: str
    value: str
    word: int
    """Tokens with no gap between them share a word, and with no stop between them a clause."""
    clause: int
    copies: int = 1

    @property
    def is_gap(self) -> bool:
        return self.kind in _GAPS

    def distance(self, other: "Token") -> int:
        return (self.word != other.word) + (self.clause != other.clause)


class Grammar:
    """A notation's words, as kind → spelling → value, and the pattern of its counts."""

    def __init__(self, words: Mapping[str, Mapping[str, str]], count: str) -> None:
        self._words = {
            spelling: (kind, value) for kind in words for spelling, value in words[kind].items()
        }
        longest_first = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._pattern = re.compile(
            f"(?P<count>各?(?:{count}))|{longest_first}|(?P<stop>{_AND})|.|\n"
        )

    def scan(self, text: str) -> list[Token]:
        tokens, word, clause = [], 0, 0
        for found in self._pattern.finditer(tidy(text)):
            kind, value = self._words.get(found[0], ("", ""))
            kind = found.lastgroup or kind or _gap(found[0]) or "unknown"
            word, clause = word + (kind in _GAPS), clause + (kind == "stop")
            tokens.append(Token(kind, found[0], value, word, clause))
        return tokens


def spelled(tokens: list[Token], word: int) -> str:
    """A word as it was typed, for a message."""
    return excerpt("".join(each.text for each in tokens if each.word == word and not each.is_gap))


def number_in(text: str) -> int | None:
    """The first number, in digits or as a numeral."""
    found = re.search(f"[0-9]+|{NUMERAL}", text)
    return (NUMERALS.get(found[0]) or int(found[0])) if found else None


def apply_counts(tokens: list[Token], pieces: set[str], sets: tuple[str, ...] = ()) -> None:
    """Set `copies` on the tokens of kinds `pieces`, from the counts beside them.

    `sets` are pieces that are spoken as one thing, so a count is not for just one of them.
    """
    counts = [_Count(tokens, at, pieces) for at, each in enumerate(tokens) if each.kind == "count"]
    sides = {count: count.side(sets) for count in counts}
    counted: set[Token] = set()
    for count in counts:
        side = sides[count]
        if not side:
            # Midway between two pieces, it goes the way of the other counts around it.
            reach = count.gaps[1]
            habits = {sides[x] for x in counts if x.token.distance(count.token) <= reach} - {0}
            if len(habits) != 1:
                raise count.doubt()
            side = habits.pop()
        for piece, copies in count.share(side, sets):
            if piece in counted:
                raise count.doubt()
            piece.copies = copies
            counted.add(piece)


class _Count:
    """A count, and the pieces on its left (side -1) and on its right (side 1), nearest first."""

    def __init__(self, tokens: list[Token], at: int, pieces: set[str]) -> None:
        token = self.token = tokens[at]
        number = number_in(token.text)
        self.pairs = bool(re.search(PAIR, token.text))
        self.times = bool(re.search(TIMES, token.text))
        self.total = (1 if number is None else number) * (2 if self.pairs else 1)
        if not 0 < self.total < 100:
            raise BadNotation(msg.BAD_COUNT(count=excerpt(token.text)))
        self.near = {side: self._phrase(tokens, at, side, pieces) for side in (-1, 1)}
        self.gaps = {
            side: token.distance(near[0]) if near else _NOWHERE for side, near in self.near.items()
        }
        # In 红桃对K, the suit has begun a new card.
        before = next((each for each in reversed(tokens[:at]) if not each.is_gap), token)
        self.opens = before.kind not in pieces

    def _phrase(self, tokens: list[Token], at: int, side: int, pieces: set[str]) -> list[Token]:
        """Pieces written together. A count that stands apart may sum up a whole clause."""
        found: list[Token] = []
        for each in tokens[at + 1 :] if side > 0 else reversed(tokens[:at]):
            if each.kind == "count" or (found and each.clause != found[0].clause):
                break
            if each.kind in pieces:
                found.append(each)
            elif found and (found[0].word == self.token.word or (self.times and each.is_gap)):
                break
        return found

    def doubt(self) -> BadNotation:
        return BadNotation(msg.COUNTS_WHICH(count=self.token.text))

    def side(self, sets: tuple[str, ...]) -> int:
        """0 where either would do."""
        text, left, right = self.token.text, self.gaps[-1], self.gaps[1]
        if re.match(f"各|{TIMES}", text):
            side = -1
        elif self.times or left > right or (left == right and self.opens):
            side = 1
        elif left < right:
            side = -1
        else:
            side = self._beside_a_set(-1, sets) - self._beside_a_set(1, sets)
        if not self.near[side or 1]:
            raise BadNotation(msg.COUNTS_NOTHING(count=text))
        return side

    def _beside_a_set(self, side: int, sets: tuple[str, ...]) -> bool:
        values = "".join(each.value for each in self.near[side])
        return any(values.startswith(each[::side]) for each in sets)

    def share(self, side: int, sets: tuple[str, ...]) -> list[tuple[Token, int]]:
        """How many of which pieces."""
        near, total = self.near[side], self.total
        if len(near) == 1 or self.token.text.startswith("各"):
            return [(each, total) for each in near]
        values = [each.value for each in near]
        alike = next((at for at, each in enumerate(values) if each != values[0]), len(values))
        if self.pairs and total > 2:
            if len(near) * 2 == total:  # 两对红桃78
                return [(each, 2) for each in near]
            if len(near) == total and values[::2] == values[1::2]:  # 两对7788
                return []
            raise self.doubt()
        if alike == total and not self.times and self.gaps[side] == 0:  # 一对KK
            return []
        # 两张红桃AK may be two cards or three, and 將士象x2 two runs or two 象.
        sums_up = len(near) == total and (total == 2 or not self.times)
        whole = (total == 2 and self._beside_a_set(side, sets)) or (self.times and self.gaps[side])
        if alike > 1 or sums_up or whole:
            raise self.doubt()
        return [(near[0], total)]
