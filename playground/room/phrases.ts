/** All that can be said in a room. There is no free chat, so nobody can be abused or solicited. */
import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { GameName } from "../engine/protocol";
import type { Say } from "../engine/types/server";
import { button } from "../ui/controls";
import { closeSheet } from "../ui/sheet";
import type { Context } from "./context";

type Phrase = Say["phrase"];

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;
const PHRASES: Record<Phrase, [shown: string, name?: string]> = {
  hello: ["大家好"],
  hurry: ["快点吧"],
  wait: ["等我一下"],
  nice: ["打得好"],
  thanks: ["谢谢"],
  oops: ["哎呀，打错了"],
  again: ["再来一局"],
  bye: ["我先走了"],
  smile: ["😄", "笑"],
  cry: ["😭", "哭"],
  shock: ["😱", "吓一跳"],
  think: ["🤔", "想一想"],
  clap: ["👏", "鼓掌"],
  tea: ["🍵", "喝茶"],
};

export function phraseButton<G extends GameName>({ order, sheet }: Context<G>): unknown {
  const keys = (emoji: boolean): unknown[] =>
    (Object.keys(PHRASES) as Phrase[]).flatMap((phrase) => {
      const [shown, name] = PHRASES[phrase];
      const say = (): void => {
        closeSheet();
        void order({ type: "say", phrase });
      };
      return Boolean(name) === emoji ? button(shown, say, { name }) : [];
    });
  const draw = (): unknown =>
    html`<div class="kz-phrases" data-emoji>${keys(true)}</div><div class="kz-phrases">${keys(false)}</div>`;
  return button("说话", () => sheet("说句话", draw));
}

/** What was lately said or seen to happen, over the top of the screen. */
export class Talk {
  private lines: { name: string; words: string; emoji: boolean }[] = [];

  constructor(private readonly redraw: () => void) {}

  say(name: string, phrase: Phrase): void {
    const [words, emoji] = PHRASES[phrase];
    this.tell(name, words, Boolean(emoji));
  }

  tell(name: string, words: string, emoji = false): void {
    const line = { name, words, emoji };
    this.lines = [...this.lines, line].slice(-MOST_SHOWN);
    this.redraw();
    setTimeout(() => {
      this.lines = this.lines.filter((each) => each !== line);
      this.redraw();
    }, SHOWN_MS);
  }

  render(): unknown {
    return html`<div class="kz-talk" role="log">${repeat(
      this.lines,
      (line) => line,
      ({ name, words, emoji }) =>
        html`<p><bdi>${name}</bdi><b ?data-emoji=${emoji}>${words}</b></p>`,
    )}</div>`;
  }
}
