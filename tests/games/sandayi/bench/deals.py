"""Deals that level 2 plays on bits, a thousand a second, with no auction and no referee."""

from dataclasses import dataclass

from kaizhuo.sandayi.bots.layouts import layout_of
from kaizhuo.sandayi.bots.naming import trump_choices
from kaizhuo.sandayi.bots.tactics import style_for
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.bots.table import Table
from kaizhuo.tricks.bots.two_decks.burying import burials
from kaizhuo.tricks.bots.two_decks.weights import Keeping
from kaizhuo.tricks.cards import Cards


@dataclass(frozen=True)
class Contract:
    """Seat 0 has picked up the kitty and chosen trump."""

    rules: Rules
    trump: str
    hands: list[int]

    def table(self, keeping: Keeping | None = None) -> Table:
        declarer, *defenders = self.hands
        keeping = keeping or style_for(self.rules.must_trump).keeping
        kitty = burials(self.rules, layout_of(self.trump), declarer, keeping)[0]
        return Table(self.rules, self.trump, 0).dealt([declarer ^ kitty, *defenders], kitty)


def contract(rules: Rules, piles: list[Cards], declarer: int) -> Contract:
    *hands, kitty = piles
    hands = [hands[declarer] + kitty, *hands[declarer + 1 :], *hands[:declarer]]
    trump = trump_choices(rules, hands[0])[0]
    return Contract(rules, trump, layout_of(trump).masks(hands))
