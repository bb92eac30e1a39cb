"""Two decks, in which every 2 is a trump."""

from kaizhuo.tricks.cards import PLAIN_RANKS, Order, Pack

TRUMP_RANK = "2"
PACKS = {
    jokers: Pack(Order(PLAIN_RANKS, (TRUMP_RANK,)), decks=2, jokers=jokers, kitty=kitty)
    for jokers, kitty in ((4, 8), (2, 6), (0, 8))
}
"""By the number of jokers."""
ALL_POINTS = PACKS[4].points
ladder_of = PACKS[4].ladder
