import pytest

from kaizhuo.sandaha.rules import Rule, Rules
from tests.engines.conformance import SEEDS
from tests.engines.tricks import TrickConformance, random_switches


@pytest.mark.usefixtures("brief_search")
class TestSandaha(TrickConformance):
    name = "sandaha"

    def variant(self, rng):
        setup = rng.choice([{}, {"speaker": rng.randrange(4)}, {"practice": rng.randrange(4)}])
        return {"rules": random_switches(Rules, rng), "setup": setup}

    def test_the_library_cites_only_rules_that_this_game_has(self):
        cited = {each[-1].rule for seed in SEEDS for each in self.playthrough(seed)[2]}
        assert {Rule.THROW, Rule.FOLLOW_SUIT} <= cited <= set(Rule)
