"""Setting up a 三打一 table for a test."""

from functools import partial
from random import Random

from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.game import GAME
from kaizhuo.sandayi.rules import Rules
from kaizhuo.tricks.cards import without
from tests.engines.support import granted, refused
from tests.engines.tricks import random_switches

random_rules = partial(random_switches, Rules)


def play_out(state, choose):
    """Every state from this one to the end, with `choose(state)` giving each action."""
    states = [state]
    while state.phase != "over":
        state = GAME.act(state, state.actor, choose(state))
        states.append(state)
    return states


def bot_move(state):
    return GAME.bot(GAME.view(state, state.actor), 1, Random(0))


class Table:
    """A deal whose hands begin with the given cards, played through the API."""

    def __init__(self, *hands, kitty="", cutter=3, setup=None, **rules):
        self.record = granted("game.new", game="sandayi", seed=0, rules=rules, setup=setup)[
            "record"
        ]
        pack = Rules.from_json(self.record["rules"]).pack
        piles = [read_cards(text) for text in (*hands, *[""] * (4 - len(hands)), kitty)]
        rest = list(without(pack.cards, sum(piles, ())))
        # The kitty and the later seats take the 2s and jokers that the test did not place.
        rest.sort(key=lambda card: card[1:] == "2" or card in ("BJ", "LJ"))
        sizes = [pack.hand] * 4 + [pack.kitty]
        *dealt, left = [
            " ".join([*pile, *(rest.pop(0) for _ in range(size - len(pile)))])
            for pile, size in zip(piles, sizes, strict=True)
        ]
        self.record["deal"].update(cutter=cutter, hands=dealt, kitty=left)

    def ask(self, seat=None):
        return granted("game.view", record=self.record, seat=seat)

    def view(self, seat=None):
        return self.ask(seat)["view"]

    @property
    def actor(self):
        return self.ask()["turn"][0]

    def do(self, type, **fields):
        action = {"type": type, **fields}
        reply = granted("game.act", record=self.record, seat=self.actor, action=action)
        self.record = reply["record"]
        return self

    def refusal(self, type, **fields):
        action = {"type": type, **fields}
        return refused("game.act", record=self.record, seat=self.actor, action=action)

    def declare(self):
        """The first to speak bids the most, and buries the kitty as it came."""
        return self.do("bid", bid=120).do("bury", cards=self.record["deal"]["kitty"])
