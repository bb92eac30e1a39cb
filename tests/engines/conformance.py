"""What every game must do. A game joins by subclassing `Conformance` in its own tests."""

import copy
import json
from functools import cache
from random import Random

import pytest

from kaizhuo.core import records
from kaizhuo.core.codec import decode, encode
from kaizhuo.core.errors import Refusal
from kaizhuo.registry import Parts
from tests.engines.support import granted, refused
from tests.samples import samples

SEEDS = range(12)


class Conformance:
    name = ""

    def variant(self, rng):
        """The `rules` and `setup` of a random `game.new`."""
        raise NotImplementedError

    def random_action(self, view, rng):
        """A random action as JSON, from a JSON view; often, but not always, a legal one."""
        raise NotImplementedError

    def reshuffle(self, state, seat, rng):
        """A copy of `state` with all that `seat` (None: an onlooker) cannot see changed."""
        raise NotImplementedError

    def check_state(self, state):
        """Assert the game's own invariants."""

    @property
    def game(self):
        return Parts(self.name).game

    @classmethod
    @cache
    def playthrough(cls, seed):
        """A random game's record, its every state, and the moves refused on the way."""
        self, rng = cls(), Random(seed)
        game = self.game
        record = granted("game.new", game=self.name, seed=seed, **self.variant(rng))["record"]
        states, refusals = [records.replay(game, records.read(game, record))], []
        while turn := game.turn(states[-1]):
            assert len(record["actions"]) < records.MAX_ACTIONS, "the game does not end"
            state, seat = states[-1], rng.choice(turn)
            view, before = game.view(state, seat), copy.deepcopy(state)
            action = self.random_action(encode(view), rng)
            try:
                move = records.Move(seat, decode(game.action_type, action, "action"))
                after = records.apply(game, state, move)
            except Refusal as refusal:
                assert state == before, "a refused action changed the state"
                refusals.append((len(record["actions"]), seat, action, refusal))
                move = records.Move(seat, game.bot(view, 1, rng))
                after = records.apply(game, state, move)
            assert state == before, "an action changed the earlier state"
            record["actions"].append(encode(move))
            states.append(after)
        return record, states, refusals

    @pytest.mark.parametrize("seed", SEEDS)
    def test_a_random_game_ends_with_a_score_for_each_seat(self, seed):
        _, states, _ = self.playthrough(seed)
        for state in states:
            self.check_state(state)
        assert all(self.game.scores(state) is None for state in states[:-1])
        assert len(self.game.scores(states[-1])) == self.game.seats(states[-1])

    @pytest.mark.parametrize("seed", SEEDS)
    def test_a_record_replays_to_the_same_state(self, seed):
        record, states, _ = self.playthrough(seed)
        for length in {0, len(states) // 2, len(states) - 1}:
            stored = json.loads(json.dumps({**record, "actions": record["actions"][:length]}))
            assert records.replay(self.game, records.read(self.game, stored)) == states[length]

    def test_an_illegal_action_is_refused_with_its_rule(self):
        codes = set()
        for seed in SEEDS:
            record, _, refusals = self.playthrough(seed)
            for length, seat, action, refusal in refusals[:5]:
                then = {**record, "actions": record["actions"][:length]}
                error = refused("game.act", record=then, seat=seat, action=action)
                assert error == refusal.to_json("zh-Hans")
                assert error["code"] != "illegal" or error["rule"]
                codes.add(error["code"])
        assert "illegal" in codes

    def test_nobody_acts_once_the_game_is_over(self):
        record, _, _ = self.playthrough(0)
        assert refused("game.act", record=record, **record["actions"][-1])["code"] == "illegal"

    @pytest.mark.parametrize("seed", SEEDS)
    def test_a_view_does_not_change_when_the_unseen_is_reshuffled(self, seed):
        _, states, _ = self.playthrough(seed)
        rng, changed = Random(seed), 0
        for state in states[:-1]:
            seat = rng.choice([None, *range(self.game.seats(state))])
            other = self.reshuffle(state, seat, rng)
            changed += other != state
            assert encode(self.game.view(other, seat)) == encode(self.game.view(state, seat))
        assert changed, "the reshuffle moved nothing"

    @pytest.mark.parametrize("level", [1, 2, 3])
    def test_bots_finish_a_game_through_the_api_and_repeat_themselves(self, level):
        record = granted("game.new", game=self.name, seed=level)["record"]
        while not (table := granted("game.view", record=record, seat=None))["over"]:
            seat = table["turn"][0]
            view = granted("game.view", record=record, seat=seat)["view"]
            action = granted("game.bot", view=view, level=level, seed=7)["action"]
            assert granted("game.bot", view=view, level=level, seed=7)["action"] == action
            record = granted("game.act", record=record, seat=seat, action=action)["record"]
        assert table["turn"] == []
        assert all(type(score) is int for score in table["scores"])

    def test_a_seed_fixes_the_deal_and_is_not_stored(self):
        first, again = (granted("game.new", game=self.name, seed=5)["record"] for _ in range(2))
        assert first == again
        assert set(first) == {"format", "game", "revision", "rules", "deal", "actions"}
        assert set(first["rules"]) == set(self.game.rules_type.switches())

    def test_stored_records_still_replay(self):
        paths = samples(f"record-{self.name}")
        assert paths
        for path in paths:
            sample = json.loads(path.read_text("utf-8"))
            table = granted("game.view", record=sample["record"], seat=0)
            assert table["scores"] == sample["scores"]
