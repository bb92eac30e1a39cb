"""A crowd with a phone each, whose games are scored here without the engines."""

from random import Random
from time import monotonic

from tests.games.submarine.site.hosting import POINTS, RANKS
from tests.server.guests import PATIENCE, Guest

SUITS = "SHCD"


def party(guest):
    return guest.frame["room"]["party"]


def crews(guest):
    guest.latest()
    return [[each["name"] for each in crew] for crew in party(guest)["show"]["crews"]]


def arrive(host, *names):
    return [Guest(host.address, host.code).join(name, sit=True) for name in names]


def leave(guest):
    guest.send("leave")
    guest.wait_for("left")


def choose(view, boats, rng):
    """Fleets hide in the low cards, and are looked for there, which keeps a game short."""
    if view["phase"] == "throw":
        return {"type": "throw", "hand": rng.choice(["rock", "paper"])}
    if view["phase"] == "draw":
        return {"type": "draw", "card": 0}
    if view["phase"] == "deploy":
        return {"type": "deploy", "ranks": rng.choices(RANKS[:8], k=len(boats))}
    sea = rng.choice([each for each in view["seas"] if each["team"] in view["targets"]])
    return {"type": "fire", "team": sea["team"], "rank": rng.choice(sea["open"][:2])}


def play(host, guests, done=lambda frame: False, rng=None):
    """Until `done`, or the game is settled. The host acts for whoever is not among `guests`."""
    rng, moved = rng or Random(0), monotonic()
    while (frame := host.frame)["phase"] == "playing" and not done(frame):
        assert monotonic() - moved < PATIENCE
        if not party(host)["awaited"]:
            host.hear()
            continue
        asked = party(host)["awaited"][0]
        action = choose(frame["view"], asked["boats"], rng)
        by_person = {each.catch_up()["person"]: each for each in guests}
        if guest := by_person.get(asked["person"]):
            guest.do("act", ask=asked["ask"], action=action)
            host.until(lambda now, asked=asked: asked not in now["room"]["party"]["awaited"])
        else:
            host.do("act_for", person=asked["person"], ask=asked["ask"], action=action)
        moved = monotonic()
    return host.frame


def points(record):
    """By seat, for four teams: a round has one shot for each submarine afloat when it begins."""
    moves = [(each["seat"], each["action"]) for each in record["actions"]]
    fleets = {SUITS[seat]: action["ranks"] for seat, action in moves if action["type"] == "deploy"}
    shots = [(action["team"], action["rank"]) for _, action in moves if action["type"] == "fire"]
    lasted, fired = dict.fromkeys(SUITS, 0), 0
    while True:
        afloat = [x for x in SUITS for rank in fleets[x] if (x, rank) not in shots[:fired]]
        for team in set(afloat):
            lasted[team] += 1
        if len(set(afloat)) <= 1:
            break
        fired += len(afloat)
    assert fired >= len(shots)
    ranked = sorted(set(lasted.values()), reverse=True)
    earned = POINTS[tuple([*lasted.values()].count(each) for each in ranked)]
    return [earned[ranked.index(lasted[team])] for team in SUITS]
