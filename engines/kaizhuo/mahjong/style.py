"""The patterns of the 56-tile game, and its 过水."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from kaizhuo.core.text import Step
from kaizhuo.mahjong import goals, play_messages
from kaizhuo.mahjong import messages as msg
from kaizhuo.mahjong.rules import COPIES, SETS_TO_WIN, Rule, Rules
from kaizhuo.tiles.hands import Hand, Reading, readings
from kaizhuo.tiles.legal import tiles_for
from kaizhuo.tiles.payments import Win
from kaizhuo.tiles.pieces import BLACK, ENDS, RED, RUNS, sort, without
from kaizhuo.tiles.rules import Event
from kaizhuo.tiles.state import Action, CallType, Offer, Play, State, Turn
from kaizhuo.tiles.style import Needs, Style, heavenly_needs

_DRAGONS = [side + side[-1] for side in (BLACK, RED)]


class FourSets(Style[Rules]):
    def met(
        self, hand: Hand, groups: Reading, self_drawn: bool, rules: Rules, events: Collection[Event]
    ) -> Mapping[str, bool]:
        kinds = set(hand.everything)
        sets = [group for group in groups if len(group) > 2]
        concealed = not hand.melds
        both_claimed = len(hand.melds) == SETS_TO_WIN
        # A table that gives 门清自摸 nothing does not play it, and counts its two halves instead.
        joined = concealed and self_drawn and rules.tai["concealed_self_draw"] > 0
        return {
            "heavenly": "heavenly" in events,
            "dragon": sort(hand.everything) in _DRAGONS,
            "twin_runs": any(sets == [run, run] for run in RUNS),
            "concealed_self_draw": joined,
            "all_triplets": bool(sets) and not any(each in RUNS for each in sets),
            "all_ends": kinds <= set(ENDS),
            "two_kongs": sum(len(each) == COPIES for each in sets) == SETS_TO_WIN,
            "kong_replacement": "kong_replacement" in events,
            "all_claimed": both_claimed and not self_drawn,
            "half_claimed": both_claimed and self_drawn,
            "no_ends": kinds.isdisjoint(ENDS),
            "one_colour": kinds <= set(BLACK) or kinds <= set(RED),
            "four_pairs": not sets,
            "last_draw": "last_tile" in events and self_drawn,
            "last_discard": "last_tile" in events and not self_drawn,
            "robbed_kong": "robbed_kong" in events,
            "concealed": concealed and not joined,
            "self_draw": self_drawn and not joined,
        }

    def needs(self, hand: Hand, win: Win, rules: Rules, events: Collection[Event]) -> Needs:
        has_kong = any(len(each) == COPIES for each in hand.declared)
        has_single = any(hand.everything.count(tile) == 1 for tile in hand.tiles)
        return {
            "heavenly": heavenly_needs(hand, win, events),
            "kong_replacement": [
                (has_kong, msg.REPLACEMENT_NEEDS_KONG()),
                (win.self_drawn, msg.REPLACEMENT_IS_DRAWN()),
            ],
            "robbed_kong": [
                (rules.added_kong, msg.ROBBING_IS_OFF()),
                (not win.self_drawn, msg.ROBBING_IS_NOT_DRAWN()),
                ("last_tile" not in events, msg.ROBBING_IS_NOT_LAST()),
                (has_single, msg.ROBBING_NEEDS_A_SINGLE()),
            ],
        }

    def why_no_win(self, hand: Hand, rules: Rules) -> Step:
        if readings(hand, replace(rules, quad_as_pairs=True)):
            return Step(msg.NO_WIN_QUAD(), Rule.FOUR_PAIRS)
        return Step(msg.NO_WIN(), Rule.WINNING_HAND)

    def ban_move(self, state: State, now: Turn, action: Action) -> Step | None:
        if isinstance(action, Play) and action.tile == now.eaten:
            return Step(play_messages.BAN_SWAP(tile=action.tile), Rule.BAN_SWAP)
        return None

    def ban_claim(self, state: State, offer: Offer, seat: int, claim: CallType) -> Step | None:
        player, tile = state.players[seat], offer.tile
        if claim == "win" and player.passed_win:
            return Step(play_messages.BAN_WIN(tile=tile), Rule.BAN_WIN)
        if claim == "pung" and tile in player.passed_pungs:
            return Step(play_messages.BAN_PUNG(tile=tile), Rule.BAN_PUNG)
        if claim == "chow" and tile == player.last_discard:
            return Step(play_messages.BAN_CHOW(tile=tile), Rule.BAN_CHOW)
        if claim == "chow" and set(without(player.tiles, tiles_for(claim, tile) or "")) == {tile}:
            return Step(play_messages.BAN_STRANDED(tile=tile), Rule.BAN_SWAP)
        return None

    def nearest(self, hand: Hand, gone: str, rules: Rules) -> Sequence[str]:
        return [*map(goals.unpack, goals.nearest(hand.tiles, goals.goals(hand, gone, rules))[1])]


STYLE = FourSets()
