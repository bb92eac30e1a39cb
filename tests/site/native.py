"""This Python in the place of a page's own, which costs seconds to start (docs/dev/testing.md)."""

from kaizhuo import api

# It speaks the worker's protocol. `answered` holds the last reply to each op.
_WORKER = """{
  const Real = Worker;
  window.answered = {};
  class Native {
    async postMessage({ type, request }) {
      const reply = type === "call" ? await askNatively(request) : await null;
      if (reply) answered[JSON.parse(request).op] = JSON.parse(reply);
      this.onmessage?.({ data: reply ? { type: "reply", reply } : { type: "started" } });
    }
    terminate() {}
  }
  window.Worker = function (url, options) {
    return /\\/app-[^/]+\\/worker\\.js/.test(url) ? new Native() : new Real(url, options);
  };
}"""


def answer_natively(context):
    context.expose_function("askNatively", api.call)
    context.add_init_script(_WORKER)


def last_reply(page, op):
    return page.wait_for_function("(op) => answered[op]", arg=op).json_value()
