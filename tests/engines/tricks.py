"""The conformance suite, as any game of the 三打一 family joins it."""

from collections import Counter
from dataclasses import replace

from kaizhuo.tricks.cards import points_in
from tests.engines.conformance import Conformance


def random_switches(kind, rng):
    """The stakes stay as they are."""
    return {
        name: rng.choice(list(spec.choices) or [False, True])
        for name, spec in kind.switches().items()
        if spec.kind in ("flag", "choice")
    }


def check_invariants(state):
    given = [sum(each.trick.plays + each.added, ()) for each in state.rounds]
    everything = sum((*state.hands, *given), state.kitty)
    assert Counter(everything) == Counter(state.rules.pack.cards)
    if state.rounds and (state.phase == "over" or not given[-1]):
        assert len(set(map(len, state.hands))) == 1
    taken = sum(each.points for each in state.rounds)
    assert taken + points_in(sum(state.hands, state.kitty)) == state.rules.pack.points


class TrickConformance(Conformance):
    def random_action(self, view, rng):
        task = view["task"]
        if task["options"]:
            strays = [{"type": "bid", "bid": 70}, {"type": "trump", "suit": "S"}]
            return rng.choice([each["action"] for each in task["options"]] + strays)
        hand = [card for holding in view["hand"] for card in holding["cards"]]
        count = min(len(hand), task["count"] or rng.choice([1, 1, 2]))
        return {"type": view["phase"], "cards": " ".join(rng.sample(hand, count))}

    def reshuffle(self, state, seat, rng):
        piles = [*state.hands, state.kitty]
        declares = seat is not None and seat == state.declarer
        hidden = [index for index in range(4 if declares else 5) if index != seat]
        cards = [card for index in hidden for card in piles[index]]
        rng.shuffle(cards)
        for index in hidden:
            piles[index] = tuple(cards.pop() for _ in piles[index])
        picked_up = state.picked_up
        if picked_up and not declares:
            picked_up = piles[state.declarer][: len(picked_up)]
        return replace(state, hands=tuple(piles[:4]), kitty=piles[4], picked_up=picked_up)

    def check_state(self, state):
        check_invariants(state)
