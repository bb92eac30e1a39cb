"""Why an action makes sense, in a sentence whose every fact is read from the view.

It is worked out from the action alone, so it holds for a search's choice as for anyone's.
"""

from kaizhuo.core.text import Step, Text
from kaizhuo.core.typed_cards import read_cards
from kaizhuo.sandayi.bots import messages as msg
from kaizhuo.sandayi.bots.expert import EXPERT
from kaizhuo.sandayi.bots.naming import trump_choices
from kaizhuo.sandayi.rules import Rule
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Give, NameTrump, Pass
from kaizhuo.tricks.bots.contract_reasons import explain_bid, explain_burial, trumps_held
from kaizhuo.tricks.bots.play_reasons import explain_play
from kaizhuo.tricks.cards import NO_TRUMP, Cards, points_in, without
from kaizhuo.tricks.notation import suit_name
from kaizhuo.tricks.shapes import pairs_in
from kaizhuo.tricks.view import Task, task_in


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
    return Step(_speech(view, action), Rule.AUCTION)


def _speech(view: View, action: Action) -> Text:
    trump = trump_choices(view.rules, view.cards)[0]
    return explain_bid(view, action, trump, EXPERT.usual_prospects(view).chance_to_make)


def _burial(view: View, cards: Cards) -> Text:
    points = points_in(cards)
    kitty = msg.KITTY_POINTS(points=points) if points else msg.KITTY_CLEAN()
    trump = view.trump or trump_choices(view.rules, without(view.cards, cards))[0]
    return explain_burial(view, cards, trump, kitty)


def _naming(view: View, task: Task, trump: str) -> Text:
    trumps = trumps_held(view, trump)
    longest = len(trumps) == max(each.trumps or 0 for each in task.options)
    message = msg.NAME_LONGEST if longest else msg.NAME_TRUMP
    return message(suit=suit_name(trump), count=len(trumps), pairs=len(pairs_in(trumps)))


def _overcall(view: View, task: Task, action: Action) -> Text:
    if len(task.options) == 1:
        return msg.CANNOT_OVERCALL()
    if isinstance(action, Pass):
        return msg.NO_OVERCALL(count=len(trumps_held(view, view.trump or NO_TRUMP)))
    option = next(each for each in task.options if each.action == action)
    message = msg.OVERCALL_SAME if option.trump == view.trump else msg.OVERCALL
    return message(suit=suit_name(option.trump or NO_TRUMP), count=option.trumps)
