"""What the browser tests share. The fixtures are in conftest.py."""

import json
import shutil
from base64 import urlsafe_b64decode, urlsafe_b64encode
from time import time

from playwright.sync_api import expect

from steps.asking import ask
from steps.offline import write_service_worker
from steps.paths import NODE_MODULES, SITE
from steps.serving import PREFIX
from steps.serving import serving as serving

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
PATIENCE_MS = 60_000
ROOM = "room.test"  # loopback, by a name that the browser does not trust

# mulberry32, so that a seed fixes every deal and every bot's choice.
SEEDED_RANDOM = """(seed) => {
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}"""

# A lesson's pauses shrink.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...rest) => wait(act, ms / 50, ...rest);
}"""


def storing(values):
    """A script that stores each value whose key is free. The blank first page has no store."""
    texts = {f"kaizhuo:{key}": json.dumps(value) for key, value in values.items()}
    each = f"for (const [key, text] of Object.entries({json.dumps(texts)}))"
    return f"if (location.host) {each} localStorage[key] ??= text;"


def built_pages(folder=""):
    """The path of every page of one script, such as "sandayi/lab/"."""
    root = SITE / folder
    paths = [path.relative_to(root).as_posix() for path in root.rglob("index.html")]
    return sorted(p.removesuffix("index.html") for p in paths if not p.startswith("zh-hant/"))


def copy_of_site(folder):
    """To change at will, with no compressed files to go stale, and one script to keep offline."""
    left_out = shutil.ignore_patterns("*.gz", "*.br", "zh-hant")
    site = shutil.copytree(SITE, folder / "site", ignore=left_out)
    write_service_worker(site)
    return site


def packed(value):
    """A value as a link carries it."""
    return "1." + urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


def unpacked(text):
    return json.loads(urlsafe_b64decode(text.removeprefix("1.") + "=="))


def tap(scope, name):
    scope.get_by_role("button", name=name, exact=True).tap()


def double_tap(target, jitter=3):
    """Two touches at a thumb's pace, the second a little off the first."""
    target.scroll_into_view_if_needed()
    box, page = target.bounding_box(), target.page
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tools, start = page.context.new_cdp_session(page), time()

    def touch(kind, seconds, points):
        event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
        tools.send("Input.dispatchTouchEvent", event)

    for seconds, off in ((0, 0), (0.2, jitter)):
        touch("touchStart", seconds, [{"x": x + off, "y": y + off}])
        touch("touchEnd", seconds + 0.05, [])
        page.wait_for_timeout(200)
        page.evaluate("(quick) => { window.doubleTapping = quick; }", not seconds)


def widgets_loaded(page):
    expect(page.locator(".kz:not(:defined)")).to_have_count(0)


def follow(page, path):
    """Go to another page of the site as a link would, so that Python keeps running."""
    click = """(href) => {
      const link = Object.assign(document.createElement("a"), { href, hidden: true });
      document.body.appendChild(link).click();
      link.remove();
    }"""
    page.evaluate(click, page.url.partition(PREFIX)[0] + PREFIX + path)
    game, way = [*path.partition("?")[0].split("/"), ""][:2]
    page.locator(f"#kz-page[data-game='{game}'][data-way='{way}']").wait_for()
    widgets_loaded(page)


def engine_is(page, state):
    expect(page.locator("html")).to_have_attribute("data-engine", state)


def ready(page):
    engine_is(page, "ready")
    widgets_loaded(page)


def assert_fits(page):
    """Nothing scrolls sideways."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def assert_accessible(page, **options):
    """axe-core finds nothing serious on the page as it now stands. `options` are its own."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    run = "(options) => axe.run(options).then((results) => results.violations)"
    found = page.evaluate(run, {"resultTypes": ["violations"], **options})
    serious = [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]
    assert not serious, "\n".join([page.url, *serious])


def assert_sound(page):
    assert_fits(page)
    assert_accessible(page)


def assert_lands(page, anchor, marked=True):
    """The section's heading comes to rest just under the header."""
    page.wait_for_function(
        """([id, marked]) => {
          const heading = document.getElementById(id);
          const header = document.querySelector(".md-header").getBoundingClientRect();
          const gap = heading?.getBoundingClientRect().top - header.bottom;
          return gap >= 0 && gap < 24 && (!marked || "landed" in heading.dataset);
        }""",
        arg=[anchor, marked],
    )


def keeping_house_rules(game, rules, name="老张家"):
    """A script that puts these house rules in use."""
    saved = [{"name": name, "rules": ask("rules.resolve", game=game, rules=rules)["rules"]}]
    shelf = json.dumps(json.dumps({"format": 1, "saved": saved, "active": name}))
    return f"if (location.host) localStorage['kaizhuo:house-rules:{game}'] = {shelf}"
