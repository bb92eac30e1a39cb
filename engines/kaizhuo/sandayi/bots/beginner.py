"""Level 1: a sensible beginner."""

from kaizhuo.sandayi.bots import bidding
from kaizhuo.sandayi.view import View
from kaizhuo.tricks.actions import Action, Bid, Give, Pass
from kaizhuo.tricks.bots.two_decks.beginner import give
from kaizhuo.tricks.notation import write_cards
from kaizhuo.tricks.view import Option, Task, task_in


def act(view: View) -> Action:
    task = task_in(view)
    if view.trick is None or view.seat is None:
        steps = {"bid": _bid, "bury": _bury, "trump": _name_trump, "overcall": _overcall}
        return steps[view.phase](view, task)
    return give(view)


def _bid(view: View, task: Task) -> Action:
    loss = bidding.expected_loss(view.rules, view.cards)

    def gain(option: Option) -> float:
        return (option.unit or 0) * (2 * bidding.chance_to_hold(loss, option.line or 0) - 1)

    bids = {each.action: gain(each) for each in task.options if isinstance(each.action, Bid)}
    best, forced = max(bids, key=bids.__getitem__), len(bids) == len(task.options)
    return best if bids[best] > 0 or forced or bidding.should_open(view) else Pass()


def _bury(view: View, task: Task) -> Action:
    trump = view.trump or bidding.best_trump(view.rules, view.cards)
    return Give("bury", write_cards(bidding.choose_burial(view.rules, view.cards, trump)))


def _name_trump(view: View, task: Task) -> Action:
    return naming(task, bidding.best_trump(view.rules, view.cards))


def naming(task: Task, trump: str) -> Action:
    # The last option for a suit is its pair of 2s, where that can be shown.
    return [each.action for each in task.options if each.trump == trump][-1]


def _overcall(view: View, task: Task) -> Action:
    calls = {each.trump: each.action for each in task.options if each.trump}
    changes = [trump for trump in calls if trump != view.trump]
    # Once the declarer's own suit is gone, a second change only gives it a chance to come back.
    if not changes or view.trump != view.showings[0].trump:
        return Pass()
    return calls[max(changes, key=lambda each: bidding.strength(view.cards, each))]
