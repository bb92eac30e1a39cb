from tests.engines.tricks import TrickConformance
from tests.games.sandayi.table import random_rules


class TestSandayi(TrickConformance):
    name = "sandayi"

    def variant(self, rng):
        setup = rng.choice([{}, {"redeals": 2}, {"practice": rng.randrange(4)}])
        return {"rules": random_rules(rng), "setup": setup}
