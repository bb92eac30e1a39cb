"""Scripted people, on a client library that shares no code with the server."""

import json
import re
import subprocess
import sys
from itertools import count
from time import monotonic
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from steps.run import environment
from tests.engines.support import granted
from tests.server import seeded

PATIENCE = 60
INSTANT = {"pace": "instant"}


def http(address, path, body=None, client=None):
    """The status and the JSON. `client` is whom a proxy on this machine would speak for."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    request = Request(address + path, data, {"X-Forwarded-For": client} if client else {})
    try:
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return reply.status, json.load(reply)
    except HTTPError as refusal:
        return refusal.code, json.load(refusal)


class Guest:
    def __init__(self, address, code, client=None, **socket):
        self.address, self.code = address, code
        self.socket = connect(
            f"{address.replace('http', 'ws', 1)}rooms/{code}",
            proxy=None,
            additional_headers={"X-Forwarded-For": client} if client else {},
            **{"max_queue": None, "close_timeout": 1, **socket},
        ).__enter__()
        self.heard, self.frame, self.asked = [], None, 0

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def hear(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.heard.append(message)
        if message["type"] == "frame":
            self.frame = message
        return message

    def wait_for(self, *kinds):
        while (message := self.hear())["type"] not in kinds:
            pass
        return message

    def knock(self, name="客", **fields):
        self.send("join", **{"protocol": 1, "name": name, **fields})
        return self.hear()

    def join(self, name="客", **fields):
        welcome = self.knock(name, **fields)
        assert welcome["type"] == "welcome", welcome
        self.token, self.member = welcome["token"], welcome["member"]
        self.wait_for("frame")
        return self

    def back(self, address=None):
        """The same person on a new socket."""
        return Guest(address or self.address, self.code).join(token=self.token)

    def ask(self, kind, **fields):
        self.asked += 1
        self.send(kind, id=self.asked, **fields)
        while (reply := self.hear()).get("id") != self.asked:
            pass
        return reply

    def do(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] != "refused", reply
        return reply

    def refused(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "refused", reply
        assert not reply["error"].get("unforeseen"), reply
        return reply["error"]

    def until(self, holds):
        while not holds(self.frame):
            self.hear()
        return self.frame

    def latest(self):
        """The frame as it stands now."""
        self.do("ping")
        return self.frame

    def catch_up(self):
        try:
            while True:
                self.hear(0)
        except TimeoutError:
            return self.frame

    def act(self, kind, **fields):
        ask = self.until(lambda frame: frame["ask"])["ask"]
        return self.do("act", ask=ask["id"], action={"type": kind, **fields})

    def play(self):
        """Answer the ask as a beginner would."""
        ask = self.frame["ask"]
        action = granted("game.bot", view=self.frame["view"], level=1, seed=1)["action"]
        if ask["boats"]:
            action["ranks"] = [action["ranks"][boat - 1] for boat in ask["boats"]]
        return self.do("act", ask=ask["id"], action=action)

    def close(self):
        self.socket.close()


def open_room(address, game, **fields):
    """Its owner, who has joined and is watching."""
    status, reply = http(address, "rooms", {"game": game, "options": INSTANT, **fields})
    assert status == 200, reply
    return Guest(address, reply["code"]).join("房主", token=reply["token"])


def fill(owner, people, level=1):
    """The owner and friends in the first seats, and bots in the rest."""
    friends = [Guest(owner.address, owner.code).join(f"朋友{n}") for n in range(1, people)]
    for seat, guest in enumerate([owner, *friends]):
        guest.do("sit", seat=seat)
    for seat in range(people, len(owner.frame["seats"])):
        owner.do("bot", seat=seat, level=level)
    return [owner, *friends]


def play_until(guests, done):
    """`done` is asked of the first guest's frame."""
    moved = monotonic()
    while not done(guests[0].catch_up()):
        if asked := next((each for each in guests if each.catch_up()["ask"]), None):
            if not done(guests[0].frame):
                asked.play()
            moved = monotonic()
        elif not done(guests[0].frame):
            assert monotonic() - moved < PATIENCE
            try:
                guests[0].hear(0.01)
            except TimeoutError:
                continue
    return guests[0].frame


def finish_hand(guests):
    return play_until(guests, lambda frame: frame["phase"] == "settled")


class Server:
    """`kaizhuo serve` in a process of its own. Each start takes the next seed."""

    def __init__(self, site, data, python=sys.executable, seed=1, **popen):
        self.python, self.seeds = python, count(seed)
        self.arguments = ["serve", "--data", data, *(["--site", site] if site else [])]
        self.popen, self.port = {"env": environment(), **popen}, "0"
        self.start()

    def start(self):
        program = [self.python, seeded.__file__, str(next(self.seeds))]
        command = [*program, *self.arguments, "--port", self.port]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.popen)
        printed = self.process.stdout.readline()
        self.address, self.port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", printed).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *raised):
        self.process.terminate()
        self.process.communicate()
