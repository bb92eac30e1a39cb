"""The public clues to each hidden quantity. `reading` multiplies one fitted factor for each."""

from kaizhuo.mahjong.bots.position import Position
from kaizhuo.tiles.bots.position import Opponent
from kaizhuo.tiles.pieces import KINDS, run_of, without

Clues = tuple[str, ...]

FURTHEST_ROUND = 3
"""Later rounds are read as this one."""
USUAL_WAIT = 0.05
"""The chance that a given kind completes an opponent's hand, before any clue."""
_MATES = {tile: without(run_of(tile) or tile, tile) for tile in KINDS}


def _run_left(position: Position, tile: str) -> str:
    """How many of the rest of a tile's run are unseen, in four steps."""
    if not _MATES[tile]:
        return "pawn"
    first, second = map(position.unseen.count, _MATES[tile])
    return "run" + str(sum(first * second >= step for step in (1, 4, 9)))


def of_tile(position: Position, tile: str) -> Clues:
    """For whether the others hold a kind, and whether they would let it go."""
    opponents, left = position.opponents, position.unseen.count(tile)
    turns = min(sum(len(each.discarded) for each in opponents) // 3, 3)
    dropped = sum(tile in each.discarded for each in opponents)
    mates_dropped = sum(mate in each.discarded for each in opponents for mate in _MATES[tile])
    let_by = sum(tile in each.passed for each in opponents)
    return (
        f"left{left} turns{turns}",
        f"{_run_left(position, tile)} turns{turns}",
        f"dropped{min(dropped, 2)}",
        f"mates_dropped{min(mates_dropped, 3)}",
        f"let_by{min(let_by, 2)}",
    )


def of_progress(opponent: Opponent, rounds: int) -> str:
    """For whether an opponent is ready, this many rounds from now."""
    return f"turns{min(len(opponent.discarded), 4)} sets{opponent.claimed} round{rounds}"


def of_wait(position: Position, opponent: Opponent, tile: str, later: bool) -> Clues:
    """For whether a ready opponent waits on a kind, now or in a later round."""
    when = "later" if later else "now"
    if tile in opponent.passed:
        past = "let_by"
    elif tile in opponent.discarded:
        past = "dropped_last" if tile == opponent.discarded[-1] else "dropped"
    else:
        past = "fresh"
    mates_dropped = sum(mate in opponent.discarded for mate in _MATES[tile])
    ways = f"left{position.unseen.count(tile)}"
    ways += " single" if opponent.claimed == 2 else f" {_run_left(position, tile)}"
    return (ways, f"{past} {when}", f"mates_dropped{mates_dropped} {when}")
