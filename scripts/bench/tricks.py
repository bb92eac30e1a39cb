"""What the match-ups of the 三打一 family share."""

from random import Random
from typing import Any

from kaizhuo.tricks import legal
from kaizhuo.tricks.actions import Action, Give
from kaizhuo.tricks.bots.outlook import Outlook
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.state import State, after
from kaizhuo.tricks.view import SeatView


def role(par: State[Any], replay: State[Any], seat: int) -> str | None:
    """Play is compared only under one contract. The rest is down to the bidding."""
    if (par.declarer, par.bid) != (replay.declarer, replay.bid):
        return "under another contract"
    if par.declarer is None:
        return None
    return "as declarer" if seat == par.declarer else "as defender"


def random_cards(view: SeatView, rng: Random) -> Action:
    """A legal play or 补垫."""
    assert view.trick is not None and view.seat is not None
    seen = Outlook(view, view.seat, view.trick)
    trick, hand = seen.trick, seen.hand
    if not trick.plays:
        return Give("play", write_cards(rng.choice(list(legal.legal_plays(trick, hand)))))
    # The ways to pay for a bomb can run to thousands, so one is drawn without listing them.
    if view.phase == "top_up":
        duty = legal.top_up_duty(trick, after(seen.seat, -seen.leader), hand)
        return Give("top_up", write_cards(legal.cheapest_way(duty, hand, lambda _: rng.random())))
    plain = legal.cheapest_way(legal.follow_duty(trick, hand), hand, lambda _: rng.random())
    return Give("play", write_cards(rng.choice([plain, *legal.legal_bombs(trick, hand)])))
