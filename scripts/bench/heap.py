"""The worker's memory after 20 hands and after 200."""

import json
from itertools import pairwise

from playwright.sync_api import Browser, Page, Route

from bench.browsing import Row, new_phone, wait_until_ready
from kaizhuo.registry import GAMES, Parts

FEW, MANY = 20, 200
TARGET = 1.1

CATCH_WORKER = """window.Worker = class extends Worker {
  constructor(url) { super(url); if (String(url).includes("/app-")) window.python = this; }
};
window.askPython = (request) => new Promise((resolve, reject) => {
  python.onmessage = ({ data }) => {
    if (data.type === "reply") resolve(data.reply);
    if (data.type === "failed") reject(new Error(data.detail));
  };
  python.postMessage({ type: "call", request });
});"""
# Pyodide makes more than one, and the last is not Python's.
_CATCH_MEMORY = """self.memories = [];
WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(limits) { super(limits); memories.push(this); }
};"""

# The games in turn, with bots of every level, through the calls that a table makes.
_PLAY = """async ([games, from, to]) => {
  const ask = async (request) => {
    const reply = JSON.parse(await askPython(JSON.stringify(request)));
    if (!reply.ok) throw new Error(reply.error.message);
    return reply;
  };
  for (let seed = from; seed < to; seed++) {
    const [game, seats] = games[seed % games.length];
    const people = Array.from({ length: seats }, (_, seat) => ({ seat, level: (seat % 3) + 1 }));
    const options = { pace: "instant" };
    let turn = await ask({ op: "table.open", game, people, rules: {}, setup: {}, options, seed });
    while (turn.bot) {
      const { person, ask: id, view, level } = turn.bot;
      const { action } = await ask({ op: "game.bot", view, level, seed, seconds: 0.02 });
      const command = { type: "act", person, ask: id, action };
      turn = await ask({ op: "table.run", game, table: turn.table, command, now: 0, seed });
    }
    if (turn.frame.phase !== "settled") throw new Error(`A hand of ${game} stopped short.`);
  }
}"""


def _with_memory_caught(route: Route) -> None:
    route.fulfill(content_type="text/javascript", body=_CATCH_MEMORY + route.fetch().text())


def _script_heap(browser: Browser, page: Page, url: str) -> int:
    """Playwright has no DevTools session for a worker, so the browser's own relays to it."""
    tools = browser.new_browser_cdp_session()
    (target,) = [t for t in tools.send("Target.getTargets")["targetInfos"] if t["url"] == url]
    session = tools.send("Target.attachToTarget", {"targetId": target["targetId"]})
    replies: list[str] = []
    tools.on("Target.receivedMessageFromTarget", lambda event: replies.append(event["message"]))
    for number, method in enumerate(["HeapProfiler.collectGarbage", "Runtime.getHeapUsage"], 1):
        message = json.dumps({"id": number, "method": method})
        tools.send("Target.sendMessageToTarget", {**session, "message": message})
        while len(replies) < number:
            page.wait_for_timeout(50)
    tools.detach()
    return int(json.loads(replies[-1])["result"]["usedSize"])


def catch_memory(page: Page) -> None:
    """Before the page is loaded, so that `worker_memory` can read it."""
    page.route("**/app-*/worker.js", _with_memory_caught)


def worker_memory(browser: Browser, page: Page) -> int:
    (worker,) = [each for each in page.workers if "/app-" in each.url]
    wasm: int = worker.evaluate("memories.reduce((sum, each) => sum + each.buffer.byteLength, 0)")
    return wasm + _script_heap(browser, page, worker.url)


def memory_after(browser: Browser, address: str, *hands: int) -> list[int]:
    """The worker's memory as each of these numbers of hands is reached."""
    with new_phone(browser, CATCH_WORKER) as page:
        catch_memory(page)
        page.goto(f"{address}{GAMES[0]}/score/")
        wait_until_ready(page)
        games, sizes = [[game, Parts(game).keeper.seats] for game in GAMES], []
        for stretch in pairwise([0, *hands]):
            page.evaluate(_PLAY, [games, *stretch])
            sizes.append(worker_memory(browser, page))
    return sizes


def measure(browser: Browser, address: str) -> list[Row]:
    few, many = memory_after(browser, address, FEW, MANY)
    result = f"{many / 1e6:.1f} MB against {few / 1e6:.1f} MB, {many / few:.2f} times"
    label = f"The worker's heap after {MANY} hands against {FEW}"
    return [Row(label, result, str(TARGET), many / few <= TARGET)]
