"""Level 2: a club player, who counts the cards and remembers who is out of what."""

from functools import cache

from kaizhuo.sandayi.bots import beginner
from kaizhuo.sandayi.bots.auction import speak
from kaizhuo.sandayi.bots.naming import layout_of, trump_choices
from kaizhuo.sandayi.rules import Rules
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action
from kaizhuo.tricks.bots.recall import giving, recall
from kaizhuo.tricks.bots.trained import trained
from kaizhuo.tricks.bots.two_decks.burying import burials
from kaizhuo.tricks.bots.two_decks.candidates import candidates
from kaizhuo.tricks.bots.two_decks.weights import Style, style_from
from kaizhuo.tricks.view import task_in


def style_for(rules: Rules) -> Style:
    """Of all the switches, being made to trump changes good play the most."""
    return _style(0 if rules.must_trump else 1)


@cache
def _style(column: int) -> Style:
    tuned = trained("sandayi", "tuned")
    return style_from(tuned.PLAY, tuned.KEEPING, column)


def act(view: View) -> Action:
    task, style = task_in(view), style_for(view.rules)
    if view.trick:
        table = recall(view)
        return giving(view, table.layout, candidates(table, style)[0])
    if view.phase == "bid":
        return speak(view, task)
    if view.phase == "overcall":
        return beginner.act(view)
    trump = view.trump or trump_choices(view.rules, view.cards)[0]
    if view.phase == "trump":
        return beginner.naming(task, trump)
    layout = layout_of(trump)
    plans = burials(view.rules, layout, layout.mask(view.cards), style.keeping)
    return giving(view, layout, plans[0])
