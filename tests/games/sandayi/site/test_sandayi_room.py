"""Four phones play a hand of 三打一 in a room."""

from playwright.sync_api import expect

from steps.paths import SITE
from tests.engines.support import granted
from tests.server.guests import Server
from tests.site import rooms
from tests.site.support import tap
from tests.site.tricks import held, pick


def move(page, view):
    if options := view["task"]["options"]:
        # Whoever speaks first bids, so the deal is never passed out.
        passing = view["bid"] and options[-1]["action"]["type"] == "pass"
        page.locator(".sdy-option").nth(-1 if passing else 0).tap()
        return
    pick(page, granted("game.bot", view=view, level=1, seed=1)["action"]["cards"])
    page.locator(".sdy-give").tap()


def too_many(cards, count):
    """Where one card is due, only a second of the same rank stands up beside it."""
    ranks = [card[1:] for card in cards]
    commonest = max(ranks, key=ranks.count)
    return " ".join(sorted(cards, key=lambda card: card[1:] != commonest)[: count + 1])


def test_a_hand_with_a_phone_offline_and_the_server_killed(visit, tmp_path):
    with Server(SITE, tmp_path) as server:
        pages = rooms.four_friends(visit, server.address, "三打一")
        tap(pages[0], "发牌")
        while (frame := rooms.play(pages, move, moves=1))["view"]["phase"] != "play":
            pass
        actor = pages[(frame["seat"] + 1) % 4]
        expect(actor.locator(".sdy-give")).to_be_visible()
        count = rooms.frame_of(actor)["view"]["task"]["count"]
        pick(actor, too_many(held(actor), count))
        picked = held(actor, picked=True)
        rooms.lose_and_regain(actor, pages[frame["seat"]])
        rooms.kill_and_restart(server, pages)
        assert held(actor, picked=True) == picked
        actor.locator(".sdy-give").tap()
        expect(actor.get_by_role("alert").get_by_role("link", name="规则")).to_be_visible()

        record = rooms.play(pages, move)["record"]
        scores = granted("game.view", record=record, seat=None)["scores"]
        for page in pages:
            rooms.screen(page, "settlement")
            assert rooms.frame_of(page)["totals"] == scores
