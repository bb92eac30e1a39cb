"""A table under a fake clock, driven as a link or a server would."""

from random import Random

from kaizhuo.core.codec import decode, encode
from kaizhuo.registry import Parts
from kaizhuo.table import flow, frames, history, opening
from kaizhuo.table.commands import Command, Join
from kaizhuo.table.saved import Options


def seated(*players):
    """0 is a person, a number a bot's level, and a string a person's name."""
    return [
        Join(seat=seat, name=each) if isinstance(each, str) else Join(seat=seat, level=each or None)
        for seat, each in enumerate(players)
    ]


class Sitting:
    """With `stored`, the table goes through JSON after every command, as on a phone."""

    def __init__(self, table, seed=0, stored=False):
        self.table, self.rng, self.stored = table, Random(seed), stored
        self.now, self.kept, self.events = 0, [], []

    @classmethod
    def open(cls, game, people, rules=None, setup=None, seed=0, one_phone=True, **options):
        stored = options.pop("stored", False)
        made = (rules or {}, setup or {}, Options(**options), one_phone, Random(seed))
        self = cls(opening.create(Parts(game).steward, *made), seed, stored)
        for each in people:
            self.run(each)
        return self.do("start")

    @classmethod
    def around(cls, record, people, one_phone=True, **options):
        table = opening.around(Parts(record["game"]).steward, record, people, Random(0))
        table.saved.one_phone = one_phone
        return cls(table).do("adjust", options=options)

    def run(self, command):
        self.table = flow.run(self.table, command, self.now, self.rng)
        self.kept += filter(None, [history.kept(self.table)])
        self.events += self.table.events
        if self.stored:
            self.table = opening.read(self.table.steward, encode(self.table.saved), self.rng)
        return self

    def do(self, kind, **fields):
        return self.run(decode(Command, {"type": kind, **fields}, "command"))

    @property
    def frame(self):
        return encode(frames.device_frame(self.table))

    def frame_of(self, person):
        return encode(frames.frame(self.table, person))

    @property
    def phase(self):
        return self.table.saved.phase

    @property
    def actions(self):
        return encode(self.table.saved.record.actions)

    def act(self, kind, person=None, **fields):
        frame = self.frame if person is None else self.frame_of(person)
        action = {"type": kind, **fields}
        return self.do("act", person=frame["person"], ask=frame["ask"]["id"], action=action)

    def wait(self, milliseconds):
        self.now += milliseconds
        return self.do("tick")

    def step(self):
        """One bot's answer, or the end of a pause. False when the table waits for a person."""
        if due := flow.bot_due(self.table):
            action = encode(self.table.game.bot(due.view, 1, self.rng))
            self.do("act", person=due.person, ask=due.ask, action=action)
        elif (wake := flow.wake_at(self.table)) is not None and wake != self.table.saved.deadline:
            self.wait(wake - self.now)
        else:
            return False
        return True

    def idle(self):
        while self.step():
            pass
        return self

    def next_ask(self):
        """A short hand may be over before a person's turn comes."""
        while self.idle().phase == "settled":
            self.do("next")
        return self

    def move(self):
        """Whoever is asked at the one device does as a bot would. Returns the taps on covers."""
        frame = self.frame
        if cover := frame["handover"]:
            if cover["may_claim"] is None:
                return self.do("take", person=cover["to"])
            return self.do("go_on")
        action = self.table.game.bot(self.table.view(frame["seat"]), 1, self.rng)
        return self.do("act", person=frame["person"], ask=frame["ask"]["id"], action=encode(action))

    def finish_hand(self):
        while self.idle().phase == "playing":
            self.move()
        return self
