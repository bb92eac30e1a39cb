"""Level 1 is a beginner, level 2 counts cards, and level 3 searches with level 2's play."""

from dataclasses import replace
from random import Random

from kaizhuo.core.game import Level, OutOfTime, never
from kaizhuo.sandaha.bots import bidding
from kaizhuo.sandaha.bots.expert import EXPERT
from kaizhuo.sandaha.bots.hands import Role, strength, style, trump_choices
from kaizhuo.sandaha.declaring import ACCEPT, REFUSE, SURRENDER
from kaizhuo.sandaha.view import View
from kaizhuo.tricks.actions import Action, Give, Guard, NameTrump
from kaizhuo.tricks.bots.recall import giving, recall
from kaizhuo.tricks.bots.two_decks import beginner
from kaizhuo.tricks.bots.two_decks.candidates import candidates
from kaizhuo.tricks.cards import NO_TRUMP
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.view import Option, task_in


def act(view: View, level: Level, rng: Random, out_of_time: OutOfTime = never) -> Action:
    task = task_in(view)
    if view.phase == "bid":
        if level < 3:
            return bidding.timidly(view) if level == 1 else bidding.by_count(view)
        scores = EXPERT.prospects(view, rng, out_of_time).scores
        return max(scores, key=scores.__getitem__)
    if level == 3 and not task.only and (decision := EXPERT.decision(view)):
        if view.phase == "trump":
            actions = dict.fromkeys([_by_count(view, counts=True), *decision.actions])
            decision = replace(decision, actions=list(actions))
        return EXPERT.choose(view, decision, rng, out_of_time)
    if view.phase == "play":
        if level == 1:
            return beginner.give(view)
        table = recall(view)
        return giving(view, table.layout, candidates(table, style())[0])
    return _by_count(view, counts=level > 1)


def _by_count(view: View, counts: bool) -> Action:
    rules, options = view.rules, task_in(view).options
    if view.phase == "bury":
        return Give("bury", write_cards(EXPERT.burial(rules, view.trump or NO_TRUMP, view.cards)))
    if view.phase == "guard":
        return Guard("guard", _best_side(view))
    if view.phase == "consent":
        return REFUSE if counts and _beats_surrender(view, "defending") else ACCEPT
    if counts and Option(SURRENDER) in options and _beats_surrender(view, "holding"):
        return SURRENDER
    return NameTrump("trump", trump_choices(rules, view.cards)[0])


def _best_side(view: View) -> str:
    step = view.ladder.step
    return max(view.hand, key=lambda held: sum(step[card] + 1 for card in held.cards)).suit


def _beats_surrender(view: View, role: Role) -> bool:
    return bidding.beats_surrender(
        view.rules, view.bid or 0, strength(view.rules, view.cards), role
    )
