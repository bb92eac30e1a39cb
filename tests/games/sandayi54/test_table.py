"""Who speaks first, from hand to hand."""

import pytest

from tests.engines.table.sitting import Sitting, seated


@pytest.mark.parametrize(("switch", "step"), [("declarer", 0), ("next", 1)])
def test_the_last_declarer_or_the_next_seat_speaks_first(switch, step):
    rules = {"all_pass": "first", "next_speaker": switch}
    at = Sitting.open("sandayi54", seated(1, 1, 1, 1), rules, pace="instant")
    for _ in range(3):
        declarer = at.idle().frame["view"]["declarer"]
        assert at.do("next").table.saved.record.deal.speaker == (declarer + step) % 4


@pytest.mark.parametrize("seed", range(3))
def test_after_four_passes_the_same_seat_speaks_first(seed):
    at = Sitting.open("sandayi54", seated(0, 0, 0, 0), seed=seed, pace="instant")
    first = at.frame["view"]["actor"]
    for _ in range(4):
        at.move().act("pass")
    assert at.frame["counted"] is False
    assert at.do("next").frame["view"]["actor"] == first
