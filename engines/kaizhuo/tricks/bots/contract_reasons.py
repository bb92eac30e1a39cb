"""The reason for a bid or a burial, from the game's own judgement of the hand."""

from collections.abc import Callable

from kaizhuo.core.text import Text
from kaizhuo.tricks.actions import Action, Bid, Pass
from kaizhuo.tricks.bots import messages as msg
from kaizhuo.tricks.cards import NO_TRUMP, RANK_OF, TRUMPS, Cards, without
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.view import SeatView, task_in

_ROUNDED_TO = 10
"""A chance comes from a few dozen deals."""
_LIKELY = 0.55


def trumps_held(view: SeatView, trump: str) -> Cards:
    return view.rules.pack.ladder(trump).of_suit(view.cards, TRUMPS)


def explain_bid(
    view: SeatView, action: Action, trump: str, chance_of: Callable[[int], float]
) -> Text:
    """`chance_of` a bid is that of making it with this `trump`. A pass speaks of the easiest."""
    options = task_in(view).options
    bids = {each.action: each.line or 0 for each in options if isinstance(each.action, Bid)}
    bid = action if isinstance(action, Bid) else max(bids, key=bids.__getitem__)
    chance = chance_of(bid.bid)
    percent = min(100 - _ROUNDED_TO, _ROUNDED_TO * round(100 * chance / _ROUNDED_TO))
    if isinstance(action, Pass):
        message = msg.PASS if chance < _LIKELY else msg.PASS_EASY
    elif len(bids) == len(options):
        message = msg.BID_FORCED
    elif percent >= 50:
        message = msg.BID
    else:
        message = msg.BID_TO_DENY if view.bid else msg.BID_TO_OPEN
    return message(
        suit=suit_name(trump),
        count=len(trumps_held(view, trump)),
        bid=bid.bid,
        line=bids[bid],
        chance=msg.CHANCE(percent=percent) if percent else msg.SLIM(),
    )


def explain_burial(view: SeatView, cards: Cards, trump: str, kitty: Text | str) -> Text:
    """`kitty` says what the buried points mean in this game."""
    if trump == NO_TRUMP:
        return msg.BURY_NO_TRUMP(ranks=view.rules.pack.order.standing[::-1], kitty=kitty)
    hand, ladder = without(view.cards, cards), view.rules.pack.ladder(trump)
    left = {suit: ladder.of_suit(hand, suit) for suit in ladder.by_suit(cards) if suit != TRUMPS}
    if voids := [suit for suit in left if not left[suit]]:
        message = msg.BURY_VOID if len(voids) == 1 else msg.BURY_VOIDS
    else:
        voids = [suit for suit in left if {RANK_OF[card] for card in left[suit]} == {"A"}]
        message = msg.BURY_TO_ACES if voids else msg.BURY
    return message(suit=suit_name(trump), voids=list(map(suit_name, voids)), kitty=kitty)
