"""An engine that stalls says nothing against what it was asked about."""

import json

from playwright.sync_api import expect

from tests.evenings import book, sandayi_hands
from tests.games.submarine.site.hosting import keeping, press, shooter_is, stored
from tests.site.hindered import HINDERED
from tests.site.scorebook import (
    SAMPLES,
    address,
    everything_stored,
    fill_sandayi,
    finish,
    kept,
    next_hand,
    rows,
)
from tests.site.support import follow, tap


def test_a_stall_sets_nothing_aside_and_a_retry_goes_on(visit):
    def stall(*calls):
        page.evaluate("(calls) => stall(...calls)", list(calls))

    first, second = sandayi_hands(2)
    evening = (SAMPLES / "host-1.json").read_text("utf-8")
    script = kept(book("sandayi", [first])) + keeping(evening) + HINDERED
    page = visit(address("sandayi"), script=f"{script} stall('book.sheet')")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("算得太久")
    stall("book.preview")
    finish(page, "重试")

    next_hand(page)
    fill_sandayi(page, second)
    tap(page, "记下")
    expect(alert).to_be_in_viewport(ratio=1)
    stall("sandayi.score", "host.evening")
    finish(page)
    expect(rows(page)).to_have_count(2)

    tap(page, "算一手")
    tap(page, "100")
    expect(alert).to_contain_text("算得太久")
    stall("host.evening")
    tap(page, "重试")
    expect(page.locator(".kz-result .kz-steps")).to_be_visible()

    follow(page, "submarine/host/")
    expect(alert).to_contain_text("算得太久")
    assert stored(page) == json.loads(evening)
    assert not [key for key in everything_stored(page) if "unreadable" in key]
    stall()
    press(page, "重试")
    shooter_is(page, "S2")
