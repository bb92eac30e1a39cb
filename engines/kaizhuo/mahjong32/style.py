"""The patterns of the 32-tile game, and what 听牌 and 捡 bar."""

from collections.abc import Collection, Mapping, Sequence

from kaizhuo.core.text import Step, Text
from kaizhuo.mahjong32 import messages as msg
from kaizhuo.mahjong32.rules import ALL_TILES, GENERALS, SOLDIERS, Rule, Rules
from kaizhuo.mahjong32.shapes import goals
from kaizhuo.tiles.hands import Hand, Reading
from kaizhuo.tiles.payments import Win
from kaizhuo.tiles.pieces import BLACK, RED, holds, without
from kaizhuo.tiles.rules import Event
from kaizhuo.tiles.state import Action, CallType, Offer, Play, State, Turn
from kaizhuo.tiles.style import Needs, Style, first_draw_needs, heavenly_needs

_BY_COLOUR = {
    "five_soldiers": (msg.FIVE_BLACK, msg.FIVE_RED),
    "three_soldiers": (msg.THREE_BLACK, msg.THREE_RED),
    "palace_run": (msg.BLACK_PALACE, msg.RED_PALACE),
}


class OneSet(Style[Rules]):
    def met(
        self, hand: Hand, groups: Reading, self_drawn: bool, rules: Rules, events: Collection[Event]
    ) -> Mapping[str, bool]:
        (one, pair), kinds = groups, set(hand.everything)
        return {
            "win": rules.plain_win_counts(self_drawn),
            "self_draw": self_drawn,
            "heavenly": "heavenly" in events,
            "earthly": "earthly" in events,
            "five_soldiers": len(kinds) == 1,
            "three_soldiers": one[0] in SOLDIERS and len(kinds) > 1,
            "generals": pair == GENERALS,
            "palace_run": one[0] in GENERALS,
            "one_colour": kinds <= set(BLACK) or kinds <= set(RED),
            "last_draw": self_drawn and "last_tile" in events,
            "ready": "ready" in events,
        }

    def label(self, pattern: str, groups: Reading) -> Text | None:
        black_and_red = _BY_COLOUR.get(pattern)
        return black_and_red[groups[0][0] in RED]() if black_and_red else None

    def needs(self, hand: Hand, win: Win, rules: Rules, events: Collection[Event]) -> Needs:
        return {
            "heavenly": heavenly_needs(hand, win, events),
            "earthly": [
                (rules.earthly, msg.NO_EARTHLY()),
                (win.winner != win.dealer, msg.EARTHLY_IS_NOT_DEALERS()),
                *first_draw_needs(msg.EARTHLY(), hand, win, events),
            ],
            "ready": [(rules.ready, msg.NO_READY())],
        }

    def why_no_win(self, hand: Hand, rules: Rules) -> Step:
        return Step(msg.NO_WIN(), Rule.WINNING_HAND)

    def ban_move(self, state: State, now: Turn, action: Action) -> Step | None:
        if state.players[now.seat].ready and now.drawn and action != Play("discard", now.drawn):
            return Step(msg.READY_KEEPS_HAND(), Rule.READY)
        return None

    def ban_claim(self, state: State, offer: Offer, seat: int, claim: CallType) -> Step | None:
        if claim != "win" and state.players[seat].ready:
            return Step(msg.READY_ONLY_WINS(tile=offer.tile), Rule.READY)
        takings = [
            x.type for x in state.history if x.seat == seat and x.type in ("draw", "pick_up")
        ]
        if claim == "pick_up" and takings[-1:] == ["pick_up"]:
            return Step(msg.PICKED_UP_LAST_TIME(), Rule.PICK_UP)
        return None

    def nearest(self, hand: Hand, gone: str, rules: Rules) -> Sequence[str]:
        left = without(ALL_TILES, "".join(hand.declared) + gone)
        lacking = {x: len(without(x, hand.tiles)) for x in goals(hand.tiles) if holds(left, x)}
        least = min(lacking.values(), default=0)
        return [goal for goal, count in lacking.items() if count == least]


STYLE = OneSet()
