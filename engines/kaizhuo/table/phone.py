"""One phone among several people: who holds it, and who is to have it next.

After an offer everyone is treated alike, whether they can claim or not. Whoever wants it picks the
phone up, as they would speak up at a real table; otherwise it goes straight to the next player.
"""

from dataclasses import dataclass
from random import Random

from kaizhuo.core.errors import IllegalMove
from kaizhuo.table import hand
from kaizhuo.table import messages as msg
from kaizhuo.table.table import Table


@dataclass(frozen=True)
class Handover:
    """All that a cover screen may say."""

    to: int | None
    """Who has the phone next. After an offer, None if a bot plays on."""
    may_claim: tuple[int, ...] | None
    """Only after an offer: those who have not yet had their say."""


def handover(table: Table) -> Handover | None:
    saved = table.saved
    if not table.shared or saved.phase != "playing" or saved.holder is not None:
        return None
    if saved.offering:
        offer = table.steward.offer(table.shown)
        if not offer or not saved.undecided:
            return None
        following = [key for key in table.at(offer.then) if saved.people[key].plays_by_hand]
        to = next(iter(following), None) if saved.claimant is None else saved.claimant
        return Handover(to, saved.undecided)
    asks = table.people_asked()
    private = asks and table.steward.is_private(table.view(None))
    return Handover(asks[0].person, None) if private else None


def looking(table: Table) -> tuple[int | None, bool]:
    """Whose frame the one device shows, and whether it may show their secrets."""
    if not table.shared:
        return next(iter(table.humans), None), True
    if table.saved.holder is not None:
        return table.saved.holder, True
    return next((ask.person for ask in hand.on_the_clock(table)), None), False


def take(table: Table, key: int) -> None:
    due = handover(table)
    if due is None or key not in (due.may_claim or (due.to,)):
        raise IllegalMove(msg.NOT_YOUR_PHONE(), table.game.turn_rule)
    table.saved.holder = key
    hand.wind_clock(table)


def put_down(table: Table, rng: Random) -> None:
    saved, key = table.saved, table.saved.holder
    if saved.offering and (ask := table.ask_of(key)):
        hand.let_lapse(table, ask, rng)
    saved.undecided = tuple(each for each in saved.undecided if each != key)
    saved.holder = None
    hand.wind_clock(table)


def after_answer(table: Table, key: int, claimed: bool) -> None:
    """The last to answer keeps the phone, in case the next move is theirs."""
    saved = table.saved
    saved.undecided = tuple(each for each in saved.undecided if each != key)
    if claimed:
        saved.claimant = key
    if saved.holder == key and (saved.undecided or table.people_asked()):
        saved.holder = None
    hand.wind_clock(table)


def go_on(table: Table, rng: Random, unattended: bool = False) -> None:
    """Nobody else wants the offer. When the clock says so, nobody is handed the phone either."""
    saved, due = table.saved, handover(table)
    if due is None or due.may_claim is None:
        raise IllegalMove(msg.TOO_LATE(), table.game.turn_rule)
    to = None if unattended else due.to
    for ask in table.people_asked():
        if ask.person != to:
            hand.let_lapse(table, ask, rng)
    saved.holder = to
    saved.undecided = tuple(ask.person for ask in table.people_asked())
    hand.wind_clock(table)
