"""The deals on which level 2's weights are tuned."""

from random import Random

from bench import tuning
from kaizhuo.sandaha.bots import tuned
from kaizhuo.sandaha.bots.decisions import defenders_total
from kaizhuo.sandaha.bots.hands import layout_of, trump_choices
from kaizhuo.sandaha.rules import Rules
from kaizhuo.tricks.bots.table import Table
from kaizhuo.tricks.bots.two_decks.burying import burials
from kaizhuo.tricks.bots.two_decks.tactics import play_out
from kaizhuo.tricks.bots.two_decks.weights import Style
from kaizhuo.tricks.cards import NO_TRUMP, TRUMPS
from kaizhuo.tricks.dealing import shuffle

_RULES = Rules()
_MOST_COUNTED = 150
"""Points past 大倒 change no score."""


def deal(rng: Random) -> tuning.Deal:
    """The hand with the most 常主 declares."""
    *hands, kitty = shuffle(_RULES.pack, rng)
    ladder = _RULES.pack.ladder(NO_TRUMP)
    best = max(hands, key=lambda hand: len(ladder.of_suit(hand, TRUMPS)))
    trump = trump_choices(_RULES, best + kitty)[0]
    layout = layout_of(_RULES, trump)
    held, *others = layout.masks([best + kitty, *(hand for hand in hands if hand is not best)])

    def play(style: Style) -> int:
        buried = burials(_RULES, layout, held, style.keeping)[0]
        table = Table(_RULES, trump, 0).dealt([held ^ buried, *others], buried)
        return min(_MOST_COUNTED, defenders_total(_RULES, play_out(table, style)))

    return play


def main(deals: int, seed: str) -> None:
    values = tuning.improved(tuned, 0, deals, deal, Random(f"tuning{seed}"))
    tuning.write(tuned, values, "sandaha tune", "Declarer, then defender.")
