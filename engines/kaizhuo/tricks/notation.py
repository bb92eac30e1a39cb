"""A trump as people type it, and cards as replies write them and messages name them."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal, cast

from kaizhuo.core.cards import BIG_JOKER, LITTLE_JOKER, SUIT_NAMES, SUIT_WORDS, read_suit
from kaizhuo.core.codec import excerpt
from kaizhuo.core.errors import BadNotation
from kaizhuo.core.text import Text
from kaizhuo.core.typed import bare
from kaizhuo.tricks import messages as msg
from kaizhuo.tricks.cards import NO_TRUMP, RANK_OF, TRUMPS, Card, Cards
from kaizhuo.tricks.rules import Anchor

_MOST_NAMED = 6
_JOKER_NAMES = {BIG_JOKER: msg.BIG_JOKER, LITTLE_JOKER: msg.LITTLE_JOKER}
Trump = Literal["S", "H", "C", "D", "NT"]

_TRUMP_WORDS = {
    **SUIT_WORDS,
    **{
        spelling: suit
        for word, suit in SUIT_WORDS.items()
        for spelling in (f"主{word}", f"{word}主")
    },
    **dict.fromkeys((NO_TRUMP, "无主", "無主", "无将", "無將"), NO_TRUMP),
}


def read_trump(text: str, no_trump: bool = True) -> Trump:
    trump = _TRUMP_WORDS.get(bare(text))
    if trump == NO_TRUMP and not no_trump:
        raise BadNotation(msg.NEEDS_A_SUIT(), Anchor.NAME_TRUMP)
    if trump is None:
        message = msg.NOT_A_TRUMP if no_trump else msg.NOT_A_TRUMP_SUIT
        raise BadNotation(message(text=excerpt(text)))
    return cast(Trump, trump)


def read_named(text: str) -> str:
    """A declarer's choice. Not every game lets it be `NT`, so a refusal speaks only of suits."""
    return NO_TRUMP if _TRUMP_WORDS.get(bare(text)) == NO_TRUMP else read_suit(text)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(cards)


def suit_name(suit: str) -> Text:
    return {**SUIT_NAMES, TRUMPS: msg.TRUMPS, NO_TRUMP: msg.NO_TRUMP}[suit]()


def name_cards(cards: Cards) -> list[Text]:
    """红桃 7 7 8 8, 大王: neighbours of one suit share its name."""
    names = []
    for suit, run in groupby(cards, key=lambda card: card[0] if card in RANK_OF else ""):
        if suit:
            ranks = " ".join(RANK_OF[card] for card in run)
            names.append(msg.SUITED(suit=suit_name(suit), ranks=ranks))
        else:
            names += [_JOKER_NAMES[card]() for card in run]
    return names


def name_some(cards: Cards) -> list[Text] | Text:
    """As `name_cards`, cut short where a whole suit would not fit a line."""
    if len(cards) <= _MOST_NAMED:
        return name_cards(cards)
    return msg.AND_MORE(cards=name_cards(cards[-3:]), count=len(cards))
