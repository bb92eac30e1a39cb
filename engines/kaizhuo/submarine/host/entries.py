"""Checks each entry of the host's, and writes it into the battle."""

from dataclasses import replace

from kaizhuo.core.cards import read_rank
from kaizhuo.core.errors import IllegalMove
from kaizhuo.core.text import Text
from kaizhuo.submarine import messages as game_msg
from kaizhuo.submarine.host import log
from kaizhuo.submarine.host import messages as msg
from kaizhuo.submarine.host.battle import Battle, Stage, with_hit
from kaizhuo.submarine.notation import read_team, team_name
from kaizhuo.submarine.order import Boat
from kaizhuo.submarine.play import check_target, read_fleet
from kaizhuo.submarine.rules import Rule
from kaizhuo.submarine.state import Shot, State

_UNDER_WAY: tuple[Stage, ...] = ("fire", "slips", "check", "over")
_ALLOWED: dict[str, tuple[tuple[Stage, ...], Rule]] = {
    "first": (("throw",), Rule.FIRST),
    "joker": (("draw",), Rule.JOKER),
    "written": (("deploy",), Rule.DEPLOY),
    "seal": (("deploy",), Rule.DEPLOY),
    "fire": (("fire",), Rule.SHOT),
    "amend": (_UNDER_WAY, Rule.SHOT),
    "strike": (_UNDER_WAY, Rule.SHOT),
    "slip": (_UNDER_WAY, Rule.CHEATING),
    "excuse": (_UNDER_WAY, Rule.CHEATING),
    "check": (("check", "over"), Rule.CHEATING),
}


def boat_name(boat: Boat) -> Text:
    return msg.BOAT(team=team_name(boat.team), number=boat.number)


def enter(battle: Battle, index: int, entry: log.Entry) -> None:
    state = battle.position()
    stages, rule = _ALLOWED[entry.type]
    stage = battle.stage(state)
    if stage not in stages or entry.type == ("written" if battle.sealed else "seal"):
        raise IllegalMove(msg.NOT_NOW(), rule)
    if stage == "over":
        battle.announced = battle.result(state)
    match entry:
        case log.First():
            team = read_team(entry.team, battle.rules.suits)
            if team not in battle.contenders:
                raise IllegalMove(msg.NOT_A_CONTENDER(team=team_name(team)), rule)
            battle.contenders = (team,)
        case log.Drawn():
            battle.joker = entry.joker
        case log.Written():
            battle.written = True
        case log.Sealed():
            team = read_team(entry.team, battle.rules.suits)
            if team in battle.fleets:
                raise IllegalMove(msg.DEPLOYED(team=team_name(team)), rule)
            battle.fleets[team] = read_fleet(battle.rules, entry.ranks)
        case log.Fired():
            _write_shot(battle, state, index, Shot(state.round, state.queue[0], "", "", ()), entry)
            battle.checked = False
        case log.Amended():
            _write_shot(battle, state, entry.shot, _take_shot(battle, entry.shot), entry)
        case log.Struck():
            _take_shot(battle, entry.shot)
        case log.Slip():
            _read_slip(battle, entry, at_check=stage in ("slips", "check"))
        case log.Excused():
            _excuse(battle, _boat(battle, entry.team, entry.number))
        case log.Checked():
            battle.checked = entry.done


def _boat(battle: Battle, word: str, number: int) -> Boat:
    team, size = read_team(word, battle.rules.suits), battle.rules.size
    if not 1 <= number <= size:
        text = game_msg.NO_SUCH_BOAT(team=team_name(team), number=number, size=size)
        raise IllegalMove(text, Rule.NUMBERS)
    return Boat(team, number)


def _take_shot(battle: Battle, index: int) -> Shot:
    if index not in battle.shots:
        raise IllegalMove(msg.NO_SUCH_SHOT(), Rule.SHOT)
    return battle.shots.pop(index)


def _write_shot(
    battle: Battle, state: State, index: int, old: Shot, entry: log.Fired | log.Amended
) -> None:
    team, rank = read_team(entry.team, battle.rules.suits), read_rank(entry.rank)
    if team != old.team:
        out_then = {each: out for each, out in state.out.items() if out < old.round}
        check_target(old.shooter, team, out_then)
    for other in battle.shots.values():
        if (other.team, other.rank) == (team, rank):
            by = {"shooter": boat_name(other.shooter), "round": other.round}
            raise IllegalMove(msg.FIRED_BY(team=team_name(team), rank=rank, **by), Rule.SHOT)
    if battle.sealed and entry.hits:
        raise IllegalMove(msg.SEALED_HITS(), Rule.SHOT)
    shown = battle.shown()
    for number in entry.hits:
        boat = _boat(battle, team, number)
        if boat in shown:
            text = msg.SUNK_BY(boat=boat_name(boat), rank=battle.shots[shown[boat]].rank)
            raise IllegalMove(text, Rule.SHOT)
        battle.slips.pop(boat, None)
    hits = battle.judge(team, rank) if battle.sealed else tuple(sorted(set(entry.hits)))
    battle.shots[index] = replace(old, team=team, rank=rank, hits=hits)


def _read_slip(battle: Battle, entry: log.Slip, at_check: bool) -> None:
    """Between checks a slip is read only to prove a denied hit."""
    if battle.sealed:
        raise IllegalMove(msg.SEALED_HITS(), Rule.CHEATING)
    boat, rank = _boat(battle, entry.team, entry.number), read_rank(entry.rank)
    if boat in battle.shown():
        raise IllegalMove(msg.SLIP_SHOWN(boat=boat_name(boat)), Rule.CHEATING)
    battle.slips[boat] = rank
    if not at_check and boat not in battle.denied():
        raise IllegalMove(msg.NOT_FIRED_AT(team=team_name(boat.team), rank=rank), Rule.CHEATING)


def _excuse(battle: Battle, boat: Boat) -> None:
    index = battle.denied().get(boat)
    if index is None:
        raise IllegalMove(msg.NOT_DENIED(boat=boat_name(boat)), Rule.CHEATING)
    battle.shots[index] = with_hit(battle.shots[index], boat.number)
    del battle.slips[boat]
