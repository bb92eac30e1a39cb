/** Draws elements to HTML under Node. Reads `{page: [{tag, props}]}`; the argument is a Python. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { render } from "@lit-labs/ssr";
import { collectResult } from "@lit-labs/ssr/lib/render-result.js";
import type { Ask } from "../engine/protocol";
import { loadElement } from "../site/elements";
import type { Widget } from "../ui/widget";

interface Wanted {
  tag: string;
  props: string;
}

const python = spawn(process.argv[2] ?? "python3", ["-m", "kaizhuo", "api"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();

const ask: Ask = async (request) => {
  python.stdin.write(`${JSON.stringify(request)}\n`);
  return JSON.parse((await replies.next()).value);
};

async function create(tag: string, props: string): Promise<Widget<object>> {
  await loadElement(tag);
  const Element = customElements.get(tag);
  if (!Element) throw new Error(`no module defines <${tag}>`);
  const widget = new Element() as Widget<object>;
  widget.props = JSON.parse(props);
  return widget;
}

async function draw({ tag, props }: Wanted): Promise<{ props: string; html: string }> {
  const widget = await create(tag, props);
  widget.props = { ...widget.props, ...(await widget.bake(ask)) };
  widget.begin();
  const html = await collectResult(render(widget.render()));
  return {
    props: JSON.stringify(widget.props),
    html: html.replace(/<!--.*?-->|<\?>/g, "").replace(/\s*\n\s*/g, " "),
  };
}

const pages: Record<string, Wanted[]> = JSON.parse(await text(process.stdin));
const drawn: Record<string, unknown[]> = {};
for (const [page, elements] of Object.entries(pages)) {
  drawn[page] = [];
  for (const element of elements) drawn[page].push(await draw(element));
}
python.stdin.end();
process.stdout.write(JSON.stringify(drawn));
