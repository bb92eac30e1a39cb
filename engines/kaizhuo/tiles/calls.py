"""The calls that both games have (docs/dev/tiles.md)."""

from collections.abc import Callable
from typing import Annotated, NotRequired, TypedDict

from kaizhuo.core.coach import Advice, Weighing
from kaizhuo.core.errors import check_range
from kaizhuo.core.text import Text
from kaizhuo.tiles import analysis, hands, payments, scoring
from kaizhuo.tiles import messages as msg
from kaizhuo.tiles.bots import coach
from kaizhuo.tiles.game import AnyTileGame
from kaizhuo.tiles.notation import mixed_run_query, querying_mixed_run, read_tiles
from kaizhuo.tiles.payments import BASE, PER_TAI, Win
from kaizhuo.tiles.pieces import check_copies, sort
from kaizhuo.tiles.rules import MAX_TAI, Event, TileRules
from kaizhuo.tiles.state import Action
from kaizhuo.tiles.view import View

Tiles = Annotated[str, msg.HAND]
Melds = Annotated[tuple[str, ...], msg.MELDS]
Kongs = Annotated[tuple[str, ...], msg.CONCEALED_KONGS]
Seen = Annotated[str, msg.SEEN]
Winner = Annotated[int, msg.WINNER]
Discarder = Annotated[int | None, msg.DISCARDER]
Dealer = Annotated[int, msg.DEALER]
Streak = Annotated[int, msg.STREAK]
Base = Annotated[int, msg.BASE]
PerTai = Annotated[int, msg.PER_TAI]


class Waits(TypedDict):
    waits: list[str]
    hint: NotRequired[Text]


class Pasted(TypedDict):
    tiles: str
    hint: Text | None


def calls_of(game: AnyTileGame, odds: analysis.Odds) -> dict[str, Callable[..., object]]:
    style, usual = game.style, game.rules_type()

    def waits(
        hand: Tiles, melds: Melds = (), concealed_kongs: Kongs = (), rules: TileRules = usual
    ) -> Waits:
        held = hands.read_hand(rules, hand, melds, concealed_kongs)
        hands.check_size(held, rules, 1)
        found = hands.waits(held, rules)
        query = None if found else mixed_run_query(hand)
        return {"waits": found} if query is None else {"waits": found, "hint": query}

    def score(
        hand: Tiles,
        winner: Winner,
        dealer: Dealer,
        melds: Melds = (),
        concealed_kongs: Kongs = (),
        discarder: Discarder = None,
        streak: Streak = 0,
        base: Base = BASE,
        per_tai: PerTai = PER_TAI,
        events: tuple[Event, ...] = (),
        extras: tuple[str, ...] = (),
        rules: TileRules = usual,
    ) -> scoring.Score:
        held = hands.read_hand(rules, hand, melds, concealed_kongs)
        win = Win(winner, discarder, dealer, streak, base, per_tai)
        with querying_mixed_run(hand):
            return scoring.score(style, held, win, rules, events, extras)

    def pay(
        tai: Annotated[int, msg.TAI],
        winner: Winner,
        dealer: Dealer,
        discarder: Discarder = None,
        streak: Streak = 0,
        base: Base = BASE,
        per_tai: PerTai = PER_TAI,
        rules: TileRules = usual,
    ) -> payments.Payment:
        check_range(msg.TAI, tai, 0, MAX_TAI)
        rules.check_count(tai, discarder is None)
        return payments.pay(tai, Win(winner, discarder, dealer, streak, base, per_tai), rules)

    def analyse(
        hand: Tiles,
        melds: Melds = (),
        concealed_kongs: Kongs = (),
        seen: Seen = "",
        rules: TileRules = usual,
    ) -> analysis.Analysis:
        held = hands.read_hand(rules, hand, melds, concealed_kongs)
        return analysis.analyse(style, held, read_tiles(seen), rules)

    def chance(
        hand: Tiles,
        melds: Melds = (),
        concealed_kongs: Kongs = (),
        seen: Seen = "",
        draws: Annotated[int, msg.DRAWS] = odds.exact_draws,
        rules: TileRules = usual,
    ) -> analysis.Chances:
        check_range(msg.DRAWS, draws, 1, odds.most_draws)
        held = hands.read_hand(rules, hand, melds, concealed_kongs)
        return analysis.chances(style, odds, held, read_tiles(seen), draws, rules)

    def read(text: Tiles, rules: TileRules = usual) -> Pasted:
        """Pasted text as tiles."""
        tiles = sort(read_tiles(text))
        check_copies(tiles, rules)
        return {"tiles": tiles, "hint": mixed_run_query(text)}

    def hint(view: View, seed: int = 0, seconds: float | None = None) -> Advice[Action]:
        return coach.hint(game, view, seed, seconds)

    def weigh(view: View, action: Action, seed: int = 0) -> Weighing[Action]:
        return coach.weigh(game, view, action, seed)

    found: list[Callable[..., object]] = [waits, score, pay, analyse, chance, read, hint, weigh]
    # A call's annotations are its schema, so they must name this game's own types.
    own = {"rules": game.rules_type, "view": game.view_type}
    for call in found:
        call.__annotations__ |= {name: own[name] for name in own if name in call.__annotations__}
    return {f"{game.name}.{call.__name__}": call for call in found}
