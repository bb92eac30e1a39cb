"""Several cards as people type them (docs/dev/api.md, Notation)."""

from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from kaizhuo.core import typed_messages as msg
from kaizhuo.core.cards import (
    BIG_JOKER,
    LITTLE_JOKER,
    RANK_WORDS,
    RANKS,
    SUIT_NAMES,
    SUIT_WORDS,
    SUITS,
)
from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadNotation
from kaizhuo.core.typed import MEASURE, NUMERAL, PAIR, TIMES, Grammar, Token, apply_counts, spelled

_JOKERS = ("王", "鬼", "鬼牌", "猫", "貓", "怪", "皇", "JOKER", "🃏")
_SIZES = {"大": BIG_JOKER, "小": LITTLE_JOKER, "细": LITTLE_JOKER, "細": LITTLE_JOKER}
_JOKER_WORDS = {
    **{size + name: joker for size, joker in _SIZES.items() for name in _JOKERS},
    **{"大小" + name: f"{BIG_JOKER} {LITTLE_JOKER}" for name in _JOKERS},
    **dict.fromkeys((BIG_JOKER, "正王", "红王", "紅王"), BIG_JOKER),
    **dict.fromkeys((LITTLE_JOKER, "副王", "黑王"), LITTLE_JOKER),
}
_DOUBTS = {
    **dict.fromkeys(_JOKERS, msg.WHICH_JOKER),
    **dict.fromkeys(("红", "紅", "黑", "桃", "副", "副牌"), msg.WHICH_SUIT),
    **dict.fromkeys(("十二", "十三"), msg.WHICH_RANK),
    **dict.fromkeys(("主", "主牌", "正"), msg.NO_TRUMP_SUIT),
}
_HEADINGS = ("主", "主牌", "副", "副牌")
# A number that could be a rank is a count only with x or a measure word: 红桃2对 is a pair of 2s.
_NUMBER = f"(?:[0-9]|{NUMERAL})"
_NEVER_A_RANK = "[两兩俩倆双雙孖仨单單]"
_PAIRS_OF_A_SUIT = rf"(?<![^\s,、]){_NUMBER}{PAIR}(?={'|'.join(SUIT_WORDS)})"  # 三对红桃789
_GRAMMAR = Grammar(
    {
        "suit": SUIT_WORDS,
        "rank": RANK_WORDS,
        "joker": _JOKER_WORDS,
        "doubt": dict.fromkeys(_DOUBTS, ""),
    },
    count=f"{TIMES} ?{_NUMBER}{MEASURE}?|{_NUMBER} ?(?:{MEASURE}|{TIMES}(?! ?{_NUMBER}))"
    f"|(?:(?:[1一]|{_NEVER_A_RANK}) ?)?{PAIR}|{_NEVER_A_RANK}|{_PAIRS_OF_A_SUIT}",
)


class _Reader:
    """Pairs ranks with suits, word by word. A suit in front holds until the next suit."""

    def __init__(self) -> None:
        self.cards: list[str] = []
        self.suit = ""
        self.suit_unused = False
        self.loose: list[Token] = []
        self.borrowed = ""

    def read(self, tokens: list[Token]) -> None:
        word = "".join(token.text for token in tokens)
        suits = [token.kind == "suit" for token in tokens]
        if not any(suits):
            self.borrowed = word if self.suit and not self.suit_unused else ""
        elif suits[-1] and not suits[0]:
            # In "♥A K Q♠" the K could be either suit's.
            if self.borrowed:
                raise BadNotation(msg.AMBIGUOUS(word=excerpt(f"{self.borrowed} {word}")))
            self.close()
        elif len(tokens) > 1:
            if suits[0] == suits[-1]:
                raise BadNotation(msg.AMBIGUOUS(word=excerpt(word)))
            self.close()
        for token in tokens:
            self._take(token)

    def add(self, suit: str, tokens: list[Token]) -> None:
        self.cards += [suit + token.value for token in tokens for _ in range(token.copies)]

    def _take(self, token: Token) -> None:
        if token.kind == "rank":
            if self.suit:
                self.add(self.suit, [token])
                self.suit_unused = False
            else:
                self.loose.append(token)
        elif self.loose:
            self.add(token.value, self.loose)
            self.loose = []
        else:
            self.close()
            self.suit, self.suit_unused = token.value, True

    def close(self) -> None:
        if self.loose:
            ranks = " ".join(token.text for token in self.loose)
            raise BadNotation(msg.NO_SUIT(ranks=excerpt(ranks)))
        if self.suit_unused:
            raise BadNotation(msg.NO_RANK(suit=SUIT_NAMES[self.suit]()))
        self.suit = self.borrowed = ""


def _settled(tokens: list[Token], trump: str) -> list[Token]:
    """With 主 as its suit, a token for each joker, and no headings. Doubts are refused."""
    settled = []
    for at, token in enumerate(tokens):
        if token.kind == "unknown":
            raise BadNotation(msg.UNREADABLE(word=spelled(tokens, token.word), part=token.text))
        if token.kind == "dash":
            _check_dash(tokens, at)
        if token.kind == "joker":
            settled += [replace(token, value=joker) for joker in token.value.split()]
        elif token.kind != "doubt":
            settled.append(token)
        elif not _is_heading(tokens, at):
            if _DOUBTS[token.text] is not msg.NO_TRUMP_SUIT or trump not in SUITS:
                raise BadNotation(_DOUBTS[token.text](word=token.text))
            settled.append(replace(token, kind="suit", value=trump))
    return settled


def _is_heading(tokens: list[Token], at: int) -> bool:
    """主：大王 ♠2, where the cards that follow say for themselves what they are."""
    ahead = (each.kind for each in tokens[at + 1 :] if not each.is_gap and each.kind != "count")
    starts_word = at == 0 or tokens[at - 1].is_gap
    return tokens[at].text in _HEADINGS and starts_word and next(ahead, "") in ("suit", "joker")


def _check_dash(tokens: list[Token], at: int) -> None:
    """♥A-K is two cards, but ♥5-9 may be five."""
    left = next((each for each in reversed(tokens[:at]) if not each.is_gap), tokens[at])
    right = next((each for each in tokens[at:] if not each.is_gap), tokens[at])
    if left.kind == right.kind == "rank":
        apart = abs(RANKS.index(left.value) - RANKS.index(right.value))
        if 1 < apart < len(RANKS) - 1:
            raise BadNotation(msg.RANGE(word=left.text + tokens[at].text + right.text))


@lru_cache(maxsize=256)  # a record is read again at every call
def read_cards(text: str, trump: str = "") -> tuple[str, ...]:
    """The cards that `text` names, in the order typed. 主 stands for `trump`, if that is a suit."""
    tokens = _settled(_GRAMMAR.scan(text), trump)
    apply_counts(tokens, {"rank", "joker"})
    named = [token for token in tokens if token.kind in ("suit", "rank", "joker")]
    reader = _Reader()
    for (_, jokers), word in groupby(named, lambda token: (token.word, token.kind == "joker")):
        if jokers:
            reader.close()
            reader.add("", list(word))
        else:
            reader.read(list(word))
    reader.close()
    return tuple(reader.cards)
