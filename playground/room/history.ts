/** A room's hands, for a review or a scorebook. Both need Python, so they are other pages. */
import { html } from "lit";
import type { GameName } from "../engine/protocol";
import type { History } from "../table/scores";
import { toast } from "../ui/banner";
import { pageUrl } from "../ui/links";
import { openPage } from "../ui/page";
import { confirmSheet } from "../ui/sheet";
import { inTeamNames } from "./context";
import type { RemoteLink } from "./remote-link";

export function historyOf<G extends GameName>(
  game: G,
  link: RemoteLink<G>,
  previous = false,
): History {
  const mayGo = async (): Promise<boolean> => {
    const words = "这要离开牌桌。按“返回”就能回到位子上；一分钟不回来，电脑会替你打。";
    const playing = link.frame?.view && link.frame.seat !== null;
    return !playing || confirmSheet("还没打完", words, "去看看");
  };
  const review = async (number: number): Promise<void> => {
    if (!(await mayGo())) return;
    const [reply, { packReplay }] = await Promise.all([
      link.hand(number, previous),
      import("../learn/replay-link"),
    ]);
    if (reply.ok) openPage(pageUrl(`${game}/learn/?replay=${await packReplay(reply.kept)}`));
    else toast(reply.error.message);
  };
  const lines: History["lines"] = async () => {
    const [reply, { frame }] = [await link.lines(previous), link];
    if (!reply.ok || !frame) return reply;
    const named = (words: string): string => inTeamNames(frame, words);
    return {
      ...reply,
      names: reply.names.map(named),
      lines: reply.lines.map((line) => ({ ...line, summary: line.summary && named(line.summary) })),
    };
  };
  return {
    mayGo,
    lines,
    book: (title, date) => link.book(title, date, previous),
    review: (number, kind, name) =>
      html`<button type="button" class=${kind} aria-label=${name} @click=${() => review(number)}>复盘</button>`,
  };
}
