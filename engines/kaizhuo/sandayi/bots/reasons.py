"""Why an action makes sense, in a sentence whose every fact is read from the view.

It is worked out from the action alone, so it holds for a search's choice as for anyone's.
"""

from kaizhuo.core.text import Step, Text
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.actions import Action, Bid, Give, NameTrump, Pass
from kaizhuo.sandayi.bots import auction
from kaizhuo.sandayi.bots import messages as msg
from kaizhuo.sandayi.bots.beginner import task_in
from kaizhuo.sandayi.bots.burying import trump_choices
from kaizhuo.sandayi.bots.play_reasons import explain_play
from kaizhuo.sandayi.cards import NO_TRUMP, RANK_OF, TRUMPS, Cards, ladder_of, points_in, without
from kaizhuo.sandayi.notation import suit_name
from kaizhuo.sandayi.rules import Rule
from kaizhuo.sandayi.shapes import pairs_in
from kaizhuo.sandayi.view import Task, View

_ROUNDED_TO = 5


def explain(view: View, action: Action) -> Step:
    task = task_in(view)
    match action:
        case Give(type="play" | "top_up"):
            return explain_play(view, read_cards(action.cards))
        case Give(type="bury"):
            return Step(_burial(view, read_cards(action.cards)), Rule.BURY)
        case NameTrump():
            return Step(_naming(view, task, action.suit), Rule.NAME_TRUMP)
        case _ if view.phase == "overcall":
            return Step(_overcall(view, task, action), Rule.OVERCALL)
    return Step(_speech(view, task, action), Rule.AUCTION)


def _trumps(view: View, trump: str) -> Cards:
    return ladder_of(trump).of_suit(view.cards, TRUMPS)


def _speech(view: View, task: Task, action: Action) -> Text:
    trump = trump_choices(view.rules, view.cards)[0]
    total = auction.expected_total(view.rules, view.cards)
    bids = {each.action: each.line or 0 for each in task.options if isinstance(each.action, Bid)}
    bid = action if isinstance(action, Bid) else max(bids, key=bids.__getitem__)
    chance = auction.chance_to_make(view.rules, total, bids[bid])
    percent = min(100 - _ROUNDED_TO, _ROUNDED_TO * round(100 * chance / _ROUNDED_TO))
    if isinstance(action, Pass):
        message = msg.PASS
    elif len(bids) == len(task.options):
        message = msg.BID_FORCED
    else:
        message = msg.BID_TO_OPEN if view.bid is None and chance < 0.5 else msg.BID
    return message(
        suit=suit_name(trump),
        count=len(_trumps(view, trump)),
        bid=bid.bid,
        line=bids[bid],
        chance=msg.CHANCE(percent=percent) if percent else msg.SLIM(),
    )


def _burial(view: View, cards: Cards) -> Text:
    hand, points = without(view.cards, cards), points_in(cards)
    kitty = msg.KITTY_POINTS(points=points) if points else msg.KITTY_CLEAN()
    trump = view.trump or trump_choices(view.rules, hand)[0]
    if trump == NO_TRUMP:
        return msg.BURY_NO_TRUMP(kitty=kitty)
    ladder = ladder_of(trump)
    left = {suit: ladder.of_suit(hand, suit) for suit in ladder.by_suit(cards) if suit != TRUMPS}
    if voids := [suit for suit in left if not left[suit]]:
        message = msg.BURY_VOID if len(voids) == 1 else msg.BURY_VOIDS
    else:
        voids = [suit for suit in left if {RANK_OF[card] for card in left[suit]} == {"A"}]
        message = msg.BURY_TO_ACES if voids else msg.BURY
    return message(suit=suit_name(trump), voids=list(map(suit_name, voids)), kitty=kitty)


def _naming(view: View, task: Task, trump: str) -> Text:
    trumps = _trumps(view, trump)
    longest = len(trumps) == max(each.trumps or 0 for each in task.options)
    message = msg.NAME_LONGEST if longest else msg.NAME_TRUMP
    return message(suit=suit_name(trump), count=len(trumps), pairs=len(pairs_in(trumps)))


def _overcall(view: View, task: Task, action: Action) -> Text:
    if len(task.options) == 1:
        return msg.CANNOT_OVERCALL()
    if isinstance(action, Pass):
        return msg.NO_OVERCALL(count=len(_trumps(view, view.trump or NO_TRUMP)))
    option = next(each for each in task.options if each.action == action)
    message = msg.OVERCALL_SAME if option.trump == view.trump else msg.OVERCALL
    return message(suit=suit_name(option.trump or NO_TRUMP), count=option.trumps)
