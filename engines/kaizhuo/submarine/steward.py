"""打潜艇 at the table. A seat is a team, whose submarines are dealt among its people in turn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kaizhuo.core.cards import RANKS, SUITS, read_suit
from kaizhuo.core.coach import Advice
from kaizhuo.core.codec import Json, decode
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.text import Step
from kaizhuo.submarine import messages as msg
from kaizhuo.submarine.book import Carry, Hand, Scorekeeper
from kaizhuo.submarine.bots import coach
from kaizhuo.submarine.calls import warnings
from kaizhuo.submarine.game import GAME
from kaizhuo.submarine.notation import team_name
from kaizhuo.submarine.rules import Rule, Rules
from kaizhuo.submarine.show.compere import SubmarineCompere, place_holding
from kaizhuo.submarine.state import Action, Deal, Deploy, Setup, State
from kaizhuo.submarine.view import View
from kaizhuo.table.steward import Beat, Boats, Earlier, Event, Opening, Steward, Unseen

PAUSE_MS = {"throw": 150, "draw": 1600, "deploy": 100, "fire": 1100, "over": 1500}


class SubmarineSteward(Steward[Rules, Setup, State, Action, View]):
    game = GAME
    keeper = Scorekeeper
    compere = SubmarineCompere()
    # A third level gained nothing when measured (docs/dev/bots.md).
    top_level = 2

    def notes(self, rules: Rules, first: Setup) -> Sequence[Step]:
        return warnings(rules.size)

    def opening(self, first: Setup) -> Opening:
        teams = [read_suit(word) for word in first.first or ()]
        return Opening(decode(Carry, {"first": teams}, "setup"))

    def next_setup(
        self, first: Setup, carry: Carry, totals: Sequence[int], last: State | None
    ) -> Setup:
        return Setup(carry.first or None)

    def row(self, state: State) -> Hand:
        out: dict[Any, int | None] = {team: state.out.get(team) for team in state.rules.suits}
        return Hand(out)

    def earlier(self, deal: Deal, extra: dict[str, Json]) -> Earlier[Setup]:
        """Format 1 kept the game's number, and each team's total before it."""
        totals = decode(dict[str, int], extra.get("totals", {}), "totals")
        number = decode(int, extra.get("game", 1), "game")
        return Earlier(Setup(), [[totals.get(team, 0) for team in SUITS]], number - 1)

    def beat(self, before: View | None, after: View) -> Beat:
        return Beat(PAUSE_MS[after.phase], list(_events(before, after)) if before else ())

    def unseen(self, view: View) -> Sequence[Unseen]:
        return [
            Unseen(
                team_name(sea.team), [(sea.team + rank, int(rank in sea.open)) for rank in RANKS]
            )
            for sea in view.seas
        ]

    def hint(self, view: View, seed: int, seconds: float) -> Advice[Action]:
        return coach.hint(view, seed)

    def is_private(self, view: View) -> bool:
        return view.phase in ("throw", "deploy")

    def room(self, rules: Rules) -> int:
        return rules.size

    def share(self, view: View, people: int) -> Mapping[int, Boats]:
        if view.phase == "deploy":
            numbers = tuple(range(1, view.rules.size + 1))
            return {place: numbers[place::people] for place in range(people)}
        return {place_holding(view.queue[0].number, people) if view.queue else 0: None}

    def narrow(self, action: Action, boats: Boats) -> Action:
        if not (isinstance(action, Deploy) and boats and len(action.ranks) >= max(boats)):
            return action
        return Deploy("deploy", tuple(action.ranks[number - 1] for number in boats))

    def merge(self, view: View, parts: Mapping[Boats, Action]) -> Action:
        ranks: dict[int, str] = {}
        for boats, part in parts.items():
            if not (boats and isinstance(part, Deploy)):
                return part
            if len(part.ranks) != len(boats):
                text = msg.ONE_RANK_EACH(size=len(boats), count=len(part.ranks))
                raise IllegalMove(text, Rule.DEPLOY)
            ranks |= zip(boats, part.ranks, strict=True)
        numbers = range(1, view.rules.size + 1)
        return Deploy("deploy", tuple(ranks.get(number, RANKS[0]) for number in numbers))


def _events(before: View, after: View) -> Iterator[Event]:
    if before.phase == "throw":
        yield Event("claim")
    elif before.phase == "draw":
        yield Event("card", None, "joker", after.joker or "")
    for shot in after.shots[len(before.shots) :]:
        seat, card = after.rules.suits.index(shot.shooter.team), shot.team + shot.rank
        yield (
            Event("blast", seat, "hit", card) if shot.hits else Event("splash", seat, "miss", card)
        )
    if after.result:
        yield Event("win")


STEWARD = SubmarineSteward()
