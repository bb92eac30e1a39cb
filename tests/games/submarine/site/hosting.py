"""A host's thumb, and a room of players whose game is worked out without the engines."""

import json
from collections import defaultdict

from playwright.sync_api import expect

from tests.site.support import ready

TEAMS = {"S": "葵扇", "H": "红桃", "C": "梅花", "D": "方块"}
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
NAMES = [
    *("阿明", "小红", "老王", "美玲", "志强"),
    *("Mary Chan", "<b>粗</b>", "=1+1", "大雄🐳", "欧阳娜娜"),
    *("小明", "家豪", "淑芬", "阿杰", "小明"),
    *("雅婷", "建国", "一个名字特别特别长的朋友", "思思", "阿宝"),
]
CHAIN = "#接龙\n周五打潜艇\n\n" + "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1))
KEY = "kaizhuo:host"

# The rules page's table for four teams: the sizes of the tied groups, best first, and the points.
POINTS = {
    (1, 1, 1, 1): (2, 1, 0, 0),
    (2, 1, 1): (1, 0, 0),
    (1, 2, 1): (2, 1, 0),
    (1, 3): (2, 0),
    (1, 1, 2): (2, 1, 0),
    (2, 2): (1, 0),
    (3, 1): (1, 0),
    (4,): (0,),
}


def keeping(text, key=KEY):
    """A script that gives a new phone something stored."""
    return f"if (location.host) localStorage[{key!r}] ??= {json.dumps(text)};"


def tap(scope, name):
    """As a click, which serves the big-screen tests' desktop too."""
    scope.get_by_role("button", name=name, exact=True).click()


def idle(page):
    expect(page.locator(".kz-host")).to_have_attribute("aria-busy", "false")


def press(page, *names):
    for name in names:
        tap(page, name)
        idle(page)


def reload(page):
    page.reload()
    ready(page)
    idle(page)


def stored(page):
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))


def gather(page, text):
    ready(page)
    page.get_by_role("textbox", name="名单").fill(text)
    tap(page, "读名单")
    press(page, "分组")


def lineup(page):
    sections = page.locator(".kz-host-teams [data-team]").all()
    return {x.get_attribute("data-team"): x.locator("bdi").all_inner_texts() for x in sections}


def draw_joker(page, clockwise=True):
    page.get_by_role("button", name="大鬼" if clockwise else "小鬼").click()
    idle(page)


def aim(page, team, rank):
    page.locator(f'button[aria-label="{TEAMS[team]} {rank}"]').click()


def fire(page, team, rank, hits=()):
    """On paper. A miss is two taps."""
    aim(page, team, rank)
    for number in hits:
        page.locator(f'.kz-host-hits button:has([aria-label="{number} 号"])').click()
    page.locator(".kz-host-answer .kz-primary").click()
    idle(page)


def shooter_is(page, boat):
    expect(page.locator("[data-shooter]")).to_have_attribute("data-shooter", boat)


def seal(page, team, ranks):
    tap(page, "拿到了，继续")
    for rank in ranks:
        page.locator(f'button[aria-label^="{TEAMS[team]} {rank}"]').click()
    press(page, "藏好了")


def shown_points(page):
    rows = page.locator(".kz-places li").all()
    return {
        row.get_attribute("data-team"): int(row.locator("b").inner_text().replace("−", "-"))
        for row in rows
    }


class Room:
    """Four teams on paper. The `liar`, such as ("H", 2), never owns to a hit."""

    def __init__(self, fleets, first, clockwise, liar=None):
        self.fleets = {team: ranks.split() for team, ranks in fleets.items()}
        teams = [*TEAMS] if clockwise else [*TEAMS][::-1]
        self.teams = teams[teams.index(first) :] + teams[: teams.index(first)]
        self.numbers = [1, 2, 3, 4, 5] if clockwise else [5, 4, 3, 2, 1]
        self.liar = liar
        self.fired = {}

    def afloat(self, team):
        at = {n: (team, self.fleets[team][n - 1]) for n in self.numbers}
        return [n for n in self.numbers if at[n] not in self.fired or (team, n) == self.liar]

    def shots(self, rng):
        """Each shot's shooter, team, rank and announced hits. Most are well aimed, to save time."""
        round_ = 0
        while sum(bool(self.afloat(team)) for team in TEAMS) > 1:
            round_ += 1
            alive = [team for team in self.teams if self.afloat(team)]
            order = [(team, n) for team in alive for n in self.afloat(team)]
            if round_ == 1:
                order = [(team, n) for n in self.numbers for team in self.teams]
            for own, number in order:
                cards = [(x, r) for x in alive for r in RANKS if x != own]
                cards = [card for card in cards if card not in self.fired]
                weights = [2 if rank in self.fleets[team] else 1 for team, rank in cards]
                [(team, rank)] = rng.choices(cards, weights)
                before = self.afloat(team)
                self.fired[team, rank] = round_
                yield f"{own}{number}", team, rank, sorted({*before} - {*self.afloat(team)})

    def groups(self):
        """The teams by place, best first, going by where the submarines really were."""
        by_round = defaultdict(list)
        for team, fleet in self.fleets.items():
            by_round[max(self.fired.get((team, rank), 99) for rank in fleet)].append(team)
        return [by_round[round_] for round_ in sorted(by_round, reverse=True)]

    def points(self):
        groups = self.groups()
        earned = zip(groups, POINTS[tuple(map(len, groups))], strict=True)
        cheat = self.liar and self.liar[0]
        return {team: got - (team == cheat) for group, got in earned for team in group}
