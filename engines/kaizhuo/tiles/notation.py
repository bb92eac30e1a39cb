"""Tiles as people type them (docs/dev/api.md, Notation)."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadNotation, Impossible
from kaizhuo.core.text import Text
from kaizhuo.core.typed import MEASURE, NUMERAL, PAIR, TIMES, Grammar, Token, apply_counts, spelled
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.pieces import BLACK, ENDS, KINDS, RED, RUNS
from kaizhuo.tiles.rules import Anchor

MOST_TILES = 56
_SPELLINGS = {
    **{tile: tile for tile in KINDS},
    **dict(zip("将帅车马砲伡㐷", "將帥車馬包俥傌", strict=True)),
    # Unicode's own xiangqi pieces, which put the horse before the chariot.
    **{chr(0x1FA60 + index): tile for index, tile in enumerate("帥仕相傌俥炮兵將士象馬車包卒")},
}
_COLOURS = {
    colour + noun + particle: side
    for colours, side in (("红紅🔴", RED), ("黑⚫", BLACK))
    for colour in colours
    for noun in ("", *"色方子棋牌字")
    for particle in ("", *"的嘅")
}
_NUMBER = f"(?:[0-9]+|{NUMERAL})"
_GRAMMAR = Grammar(
    {"tile": _SPELLINGS, "colour": _COLOURS},
    count=f"{TIMES} ?{_NUMBER}{MEASURE}?|{PAIR}|{_NUMBER}(?: ?(?:{PAIR}|{MEASURE}|{TIMES}))?",
)
_ONE_SIDED = ENDS + "俥傌"
"""Nobody writes these for the other side's piece."""
_EITHER_SIDE = "車馬炮"
"""In everyday writing these are the pieces of both sides."""
_SPOKEN_RUNS = (*RUNS, _EITHER_SIDE)
_MIXED_RUN = re.compile("[車俥]馬炮")


def _place(tile: str) -> int:
    return KINDS.index(tile) % len(BLACK)


def _same_run(one: str, other: str) -> bool:
    return _place(one) // 3 == _place(other) // 3


@dataclass
class _Colour:
    """A colour word, and the tiles that it has covered so far, as they were typed."""

    side: str
    ends_at: set[str]
    """The kinds of gap that end it. Joined to its tiles, that is every kind."""
    repeats: str
    """The tile before, in 红车红马: whoever writes so gives each tile its own colour word."""
    covered: str = ""

    def covers(self, ahead: str, word: str) -> bool:
        """Whether it reaches the first of the next three tiles."""
        tile, covered, side = ahead[0], self.covered, self.side
        if not covered or tile in side:
            return True
        last, is_label = covered[-1], "space" not in self.ends_at
        changed = [each not in side for each in covered]
        if self.repeats:
            ends = True
            goes_on = _same_run(tile, last) and _place(tile) - _place(last) in (0, 1)
            doubtful = goes_on and tile in _EITHER_SIDE and covered == last != self.repeats
        else:
            # 黑士士仕 tells 士 from 仕; in 车马黑炮仕仕, the word was there for the 炮.
            told_apart = side[_place(tile)] in covered or (not is_label and "傌" in covered[1:])
            spent = changed[0] and not any(changed[1:]) and not is_label
            apart = ahead in RUNS or not (tile in _EITHER_SIDE or _same_run(tile, last))
            ends = tile in _ONE_SIDED or told_apart or (spent and apart)
            mid_run = len(covered) > 1 and changed[-1] and _same_run(tile, last)
            doubtful = mid_run or (is_label and tile not in _ONE_SIDED)
        if ends and doubtful:
            raise BadNotation(msg.WHICH_COLOUR(word=word, tile=tile), Anchor.TILES)
        return not ends

    def paint(self, tile: str, word: str) -> str:
        if tile in ENDS and tile not in self.side:
            raise _not_a_tile(word)
        self.covered += tile
        return self.side[_place(tile)]


def _not_a_tile(text: str) -> BadNotation:
    return BadNotation(msg.NOT_A_TILE(text=text, black=BLACK, red=RED), Anchor.TILES)


def _colour_at(tokens: list[Token], at: int, before: _Colour | None) -> _Colour:
    """红车马炮 covers its word, 红(车 马) its brackets, and 红：… all up to the next colour."""
    token, ahead = tokens[at], [each for each in tokens[at + 1 :] if each.kind != "count"]
    first = next((each for each in ahead if not each.is_gap), None)
    if first is None or first.kind != "tile":
        raise BadNotation(msg.COLOUR_FIRST(word=token.text), Anchor.TILES)
    gaps = {each.kind for each in ahead[: ahead.index(first)]}
    behind = [each.kind for each in tokens[:at] if each.kind != "open"]
    if gaps and not gaps & {"colon", "open"} and behind[-1:] == ["tile"] and "colour" not in behind:
        raise BadNotation(msg.COLOUR_FIRST(word=token.text), Anchor.TILES)  # 车(红) 马
    if not gaps:
        ends_at = {"space", "colon", "open", "close", "dash", "stop"}
    else:
        ends_at = set() if gaps & {"colon", "close"} else {"close"}
    again = before and before.side == token.value and len(before.covered) == 1
    return _Colour(token.value, ends_at, before.covered if before and again else "")


@lru_cache(maxsize=256)  # a book's hands are read again at every edit
def read_tiles(text: str) -> str:
    """The tiles that `text` names, in the order typed."""
    tokens = _GRAMMAR.scan(text)
    for token in tokens:
        if token.kind == "unknown":
            raise _not_a_tile(token.text)
    if sum(not token.is_gap for token in tokens) > 3 * MOST_TILES:
        raise Impossible(msg.TOO_MANY_TILES(most=MOST_TILES), Anchor.TILES)
    apply_counts(tokens, {"tile"}, _SPOKEN_RUNS)
    tiles, colour = "", None
    for at, token in enumerate(tokens):
        if token.kind == "colour":
            colour = _colour_at(tokens, at, colour)
        elif token.kind == "tile":
            tile, ahead = token.value, "".join(each.value for each in tokens[at : at + 3])
            if colour and colour.covers(ahead, word := spelled(tokens, token.word)):
                tile = colour.paint(tile, word)
            else:
                colour = None
            tiles += tile * token.copies
        elif colour and colour.covered and token.kind in colour.ends_at:
            colour = None
    return tiles


def read_tile(text: str) -> str:
    tile = read_tiles(text)
    if len(tile) != 1:
        raise BadNotation(msg.NOT_ONE_TILE(text=excerpt(text)), Anchor.TILES)
    return tile


def mixed_run_query(typed: str, cause: Text | str = "") -> Text | None:
    """車馬炮 is how everyone says the run, but as tiles it has both colours."""
    found = _MIXED_RUN.search(read_tiles(typed))
    if found is None:
        return None
    return msg.MIXED_RUN(cause=cause, typed=found[0], black=RUNS[1], red=RUNS[3])


@contextmanager
def querying_mixed_run(typed: str) -> Iterator[None]:
    """Add that query to a refusal which a mixed run may have caused."""
    try:
        yield
    except Impossible as refusal:
        if refusal.rule not in (Anchor.SETS, Anchor.WINNING_HAND):
            raise
        text = mixed_run_query(typed, refusal.text) or refusal.text
        raise Impossible(text, refusal.rule) from None
