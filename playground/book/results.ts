/** The standings and who gives points to whom, and the ways to send them on. */

import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { Standing } from "../engine/types/match";
import { toast } from "../ui/banner";
import { button } from "../ui/controls";
import { LANG } from "../ui/links";
import { copyText, saveFile, savePicture } from "../ui/share";
import { signed } from "../ui/verdict";
import { chart } from "./chart";
import { fileName, saveBackup } from "./files";
import { type BookKit, columnTag } from "./kit";
import { byPlace, type Ledger } from "./ledger";
import type { Book } from "./model";
import { unsettled } from "./remedy";
import { type BookDesk, heading, lastAction, type Screen, type Shown, thumbBar } from "./screen";

function place({ place, total, hands }: Standing, name: unknown, all: number): unknown {
  return html`<li data-place=${place}>
    <i role="img" aria-label="第 ${place} 名">${place}</i>
    <span>${name}${hands < all ? html`<small>打了 ${hands} 局</small>` : nothing}</span>
    ${signed(total)}
  </li>`;
}

/** Team-mates mostly tie, so those with one total share a line. */
export function peopleByPlace({ people }: Ledger): unknown {
  const places = [...new Set(byPlace(people).map((each) => each.place))];
  return html`<ol class="kz-book-places" data-people>
    ${places.map((at) => {
      const tied = people.filter((each) => each.place === at);
      const names = tied.map(({ name }, index) => html`${index ? "、" : ""}<bdi>${name}</bdi>`);
      return place(tied[0] as Standing, names, 0);
    })}
  </ol>`;
}

function transfers({ transfers, names }: Ledger): unknown {
  if (!transfers.length) return nothing;
  return html`<h3>谁给谁</h3>
    <ul class="kz-book-transfers">
      ${transfers.map(
        ({ giver, taker, points }) =>
          html`<li><span><bdi>${names[giver]}</bdi><small>给</small><bdi>${names[taker]}</bdi></span><b>${points} 分</b></li>`,
      )}
    </ul>`;
}

export function resultsCard(kit: BookKit, ledger: Ledger): unknown {
  const [title, detail] = ledger.heading;
  return html`<section class="kz-felt kz-book-results" aria-label="战绩">
    <header><h3>${title}</h3><p class="kz-note">${detail}</p></header>
    <ol class="kz-book-places">
      ${byPlace(ledger.columns).map((each) => place(each, columnTag(kit, each), ledger.hands))}
    </ol>
    ${kit.teams ? html`<h3>个人</h3>${peopleByPlace(ledger)}` : nothing}
    ${transfers(ledger)} ${chart(kit, ledger)}
  </section>`;
}

async function exported(book: Book, kind: "text" | "csv"): Promise<void> {
  const reply = await engine.ask({
    op: "book.export",
    book,
    kind,
    script: LANG,
  });
  if (!reply.ok) toast(reply.error.message);
  else if (kind === "text") await copyText(reply.text);
  else await saveFile(`${fileName(book)}.csv`, reply.text, "text/csv");
}

export function results(desk: BookDesk, shown: Shown): unknown {
  return html`${resultsCard(desk.kit, shown.ledger)} ${unsettled(desk, shown)}
    <p class="kz-note">图片和文字可以发到群里，表格用 Excel 打开，备份能在别的手机上恢复。</p>`;
}

export function shareButtons(book: Book): unknown {
  const picture = ({ target }: Event): unknown => {
    const card = (target as Element).closest(".kz-book")?.querySelector(".kz-book-results");
    return card && savePicture(card as HTMLElement, fileName(book));
  };
  return [
    button("备份", () => saveBackup(book)),
    button("表格", () => exported(book, "csv"), { name: "导出 CSV 表格" }),
    button("文字", () => exported(book, "text"), { name: "复制文字" }),
    button("存成图片", picture, { primary: true }),
  ];
}

/** The standings so far, of an evening that goes on. */
export function shareScreen(desk: BookDesk): Screen {
  return {
    render: (shown: Shown) => html`<div class="kz-book-page">
      ${heading(
        "分享战绩",
        "",
        button("返回", () => desk.show(), { quiet: true }),
      )}
      ${results(desk, shown)} ${thumbBar(lastAction(shown), shareButtons(shown.book))}
    </div>`,
  };
}
