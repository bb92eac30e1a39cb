"""Damaged requests get named errors: `ask` fails on any that the engine did not foresee."""

from random import Random

import pytest

from kaizhuo import api
from tests.engines.support import ask
from tests.every_call import requests
from tests.junk import damaged

CODES = {"request", "notation", "impossible", "illegal", "limit"}
ROUNDS = 60

# A view is the engine's own output, which no user types, stores or shares.
FROM_USERS = [each for each in requests() if "view" not in each and len(each) > 1]


def test_every_call_has_a_sample_request():
    assert {request["op"] for request in requests()} == set(api.every_call())


@pytest.mark.parametrize("op", sorted({request["op"] for request in FROM_USERS}))
def test_a_damaged_request_is_answered_or_refused_by_name(op):
    rng, refusals = Random(op), 0
    for request in FROM_USERS:
        arguments = {name: value for name, value in request.items() if name != "op"}
        for _ in range(ROUNDS if request["op"] == op else 0):
            error = ask(op, **damaged(arguments, rng)).get("error")
            if error:
                refusals += 1
                assert error["code"] in CODES
                assert 0 < len(error["message"]) < 500
    assert refusals
