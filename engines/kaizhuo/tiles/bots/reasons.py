"""Why an action is good, in words that are true of this position."""

from dataclasses import dataclass

from kaizhuo.core.text import Step, Text
from kaizhuo.tiles.bots import messages as msg
from kaizhuo.tiles.bots.position import TAKINGS
from kaizhuo.tiles.bots.thinker import Thinker
from kaizhuo.tiles.hands import Hand
from kaizhuo.tiles.payments import pay
from kaizhuo.tiles.pieces import kinds_in
from kaizhuo.tiles.rules import Anchor
from kaizhuo.tiles.scoring import tai_of
from kaizhuo.tiles.state import Action, Play
from kaizhuo.tiles.style import AnyStyle

CLEARLY_SAFER = 0.015
"""A difference in the chance of dealing in."""
CLEARLY_SOONER = 1.15
"""A ratio of the chances that a wait turns up."""

_MOVES = {
    "discard": (msg.DISCARD, Anchor.WAITS),
    "chow": (msg.CHOW, Anchor.CHOW),
    "pung": (msg.PUNG, Anchor.PUNG),
    "kong": (msg.KONG, Anchor.KONG),
    "concealed_kong": (msg.CONCEALED_KONG, Anchor.CONCEALED_KONG),
    "added_kong": (msg.ADDED_KONG, Anchor.ADDED_KONG),
    "pick_up": (msg.PICK_UP, Anchor.PICK_UP),
    "ready": (msg.DECLARE, Anchor.READY),
    "pass": (msg.PASS, Anchor.WAITS),
    "win": (msg.WIN, Anchor.WIN),
}


@dataclass(frozen=True)
class _Prospect:
    """Where an action leaves the seat; for 吃 and 碰, after the quickest discard."""

    action: Action
    hand: Hand
    lacking: int
    useful: str

    @property
    def speed(self) -> tuple[int, int]:
        return -self.lacking, len(self.useful)


def name(action: Action, offered: str) -> Text:
    return _MOVES[action.type][0](tile=action.tile if isinstance(action, Play) else offered)


@dataclass(frozen=True)
class Reasons:
    style: AnyStyle
    thinker: Thinker

    def describe(self, action: Action) -> Step:
        """What an action does, with no claim that it is good."""
        position = self.thinker.position
        if action.type == "win":
            win = position.view.match.win(position.seat, position.discarder)
            rules = position.view.rules
            tai = tai_of(
                self.style, position.after(action), win.self_drawn, rules, *position.events
            )
            paid = pay(tai, win, rules)
            return Step(msg.WINS(points=paid.payments[position.seat]), Anchor.WIN)
        move, rule = name(action, position.offered), _MOVES[action.type][1]
        if action.type == "discard" and not position.view.left:
            return Step(msg.LAST_DISCARD(move=move), Anchor.LAST_DISCARD)
        prospect, claims = self._prospect(action), action.type in TAKINGS
        steps, left = prospect.lacking - 1, len(prospect.useful)
        # Which tile goes after a claim is a decision of its own, so no count is promised for it.
        if steps:
            words = msg.AWAY if claims else msg.AWAY_WITH
        else:
            words = (msg.CAN_BE_READY if claims else msg.READY) if left else msg.DEAD_WAIT
        sentence = msg.CLAIMS if claims else msg.DRAWS_AGAIN if "kong" in action.type else msg.SHEDS
        said = words(steps=steps, left=left, waits=list(kinds_in(prospect.useful)))
        return Step(sentence(move=move, prospect=said), rule)

    def recommend(self, best: Action, rival: Action | None = None) -> Step:
        """What level 3's choice does, and how it beats `rival` or the quickest other action."""
        position, said = self.thinker.position, self.describe(best)
        others = [rival] if rival else [each for each in position.options if each != best]
        if best.type == "win" or not others:
            return said
        ours = self._prospect(best)
        theirs = max((self._prospect(each) for each in others), key=lambda each: each.speed)
        gains = self._gains(ours, theirs)
        if not gains and rival:
            gains = [msg.BETTER_LATER()]
        if not gains:
            return said
        gain = msg.BOTH(first=gains[0], second=gains[1]) if gains[1:] else gains[0]
        text = msg.COMPARED(said=said.text, rival=name(theirs.action, position.offered), gain=gain)
        return Step(text, said.rule)

    def _prospect(self, action: Action) -> _Prospect:
        position = self.thinker.position
        found = [
            _Prospect(action, hand, position.lacking(hand), position.useful(hand))
            for hand in position.kept_after(action)
        ]
        return max(found, key=lambda each: each.speed)

    def _gains(self, ours: _Prospect, theirs: _Prospect) -> list[Text]:
        """Each way in which `ours` is the better, the plainest first."""
        safer = [msg.SAFER()] if self._safer(ours.action, theirs.action) else []
        if not (self.thinker.position.view.left and ours.useful):
            return safer
        more = len(ours.useful) - len(theirs.useful) if ours.lacking == theirs.lacking else 0
        ready = all(each.lacking == 1 and each.useful for each in (ours, theirs))
        opens = not ours.hand.melds and bool(theirs.hand.melds)
        keeps_concealed = opens and self.thinker.concealment_pays
        richer = ready and self._mean_tai(ours) > self._mean_tai(theirs)
        pace = [sum(map(self.thinker.pace, each.useful)) if ready else 0 for each in (ours, theirs)]
        sooner = ready and pace[0] > CLEARLY_SOONER * pace[1]
        found = [
            (ours.lacking < theirs.lacking, msg.NEARER()),
            (more > 0, msg.WIDER(more=more)),
            (keeps_concealed, msg.CONCEALED()),
            (richer and not keeps_concealed, msg.RICHER()),
            (sooner and more <= 0, msg.SOONER()),
        ]
        return [text for true, text in found if true] + safer

    def _mean_tai(self, ready: _Prospect) -> float:
        hand, rules = ready.hand, self.thinker.position.view.rules
        total = sum(
            tai_of(self.style, hand.plus(tile), drawn, rules)
            for tile in ready.useful
            for drawn in (True, False)
        )
        return total / (2 * len(ready.useful))

    def _safer(self, ours: Action, theirs: Action) -> bool:
        if not (isinstance(ours, Play) and isinstance(theirs, Play)):
            return False
        saved = self.thinker.danger(theirs.tile) - self.thinker.danger(ours.tile)
        return ours.type == theirs.type == "discard" and saved > CLEARLY_SAFER
