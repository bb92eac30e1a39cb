"""An engine that a test can hold back or stall."""

# Between `hold()` and `release()` it is asked nothing. The calls last named to `stall(…)` get the
# watchdog's refusal, which tests/unit/engine.test.ts covers.
HINDERED = """{
  const Unhindered = Worker;
  const error = { code: "limit", message: "算得太久", stopped: true };
  const refusal = { data: { type: "reply", reply: JSON.stringify({ ok: false, error }) } };
  let held, stalled = [];
  window.hold = () => { held = []; };
  window.release = () => { for (const send of held) send(); held = undefined; };
  window.stall = (...calls) => { stalled = calls; };
  window.Worker = function (url, options) {
    const worker = new Unhindered(url, options);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (message) => {
      const { op } = JSON.parse(message.request ?? "{}");
      if (stalled.includes(op)) setTimeout(() => worker.onmessage(refusal));
      else if (held) held.push(() => post(message));
      else post(message);
    };
    return worker;
  };
};"""
