"""Level 2: a club player, who counts the cards and remembers who is out of what."""

from kaizhuo.sandayi.bots import beginner
from kaizhuo.sandayi.bots.auction import speak
from kaizhuo.sandayi.bots.layouts import layout_of
from kaizhuo.sandayi.bots.naming import trump_choices
from kaizhuo.sandayi.bots.tactics import burials, choose
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots.table import giving, recall
from kaizhuo.tricks.view import task_in


def act(view: View) -> Action:
    task = task_in(view)
    if view.trick:
        table = recall(view)
        return giving(view, table.layout, choose(table))
    if view.phase == "bid":
        return speak(view, task)
    if view.phase == "overcall":
        return beginner.act(view)
    trump = view.trump or trump_choices(view.rules, view.cards)[0]
    if view.phase == "trump":
        return beginner.naming(task, trump)
    layout = layout_of(trump)
    return giving(view, layout, burials(view.rules, layout, layout.mask(view.cards))[0])
