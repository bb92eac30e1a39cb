/** The way out for a book whose totals do not sum to zero, with what it would change. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { until } from "lit/directives/until.js";
import { engine } from "../engine/engine";
import type { Remedy } from "../engine/types/book";
import { toast } from "../ui/banner";
import { button } from "../ui/controls";
import { refusal, signed } from "../ui/verdict";
import type { Ledger } from "./ledger";
import { type Change, newId } from "./model";
import { pastRowDraft } from "./row-form";
import type { BookDesk, Shown } from "./screen";

const offers = new WeakMap<Ledger, Promise<unknown>>();

function changes({ names, people }: Ledger, { totals }: Remedy): unknown {
  const line = ([person, total]: [number, number]): unknown =>
    html`<li>
      <bdi>${names[person]}</bdi>${signed(people.find(({ key }) => key === person)?.total ?? 0)}
      <span role="img" aria-label="变成">→</span>${signed(total)}
    </li>`;
  return html`<ul class="kz-book-changes">${totals.map(line)}</ul>`;
}

async function offer(desk: BookDesk, shown: Shown): Promise<unknown> {
  const { open, book, ledger } = shown;
  const version = open.kept?.version;
  const reply = await engine.ask({ op: "book.remedy", book });
  if (!reply.ok) return refusal(desk.kit.game, reply.error);
  const { remedy } = reply;
  if (!remedy) return nothing;
  const change: Change = remedy.row
    ? { type: "put", row: { ...remedy.row, id: newId() } }
    : { type: "set", fields: { rules: remedy.rules ?? book.rules } };
  const apply = async (): Promise<void> => {
    // It was worked out for this book, and not for what another tap or tab has made of it.
    const refused = await open.commit(remedy.action, () =>
      open.journal.read()?.version === version ? [change] : [],
    );
    if (refused) toast(refused.message);
  };
  const correct = remedy.lines.map((line) =>
    button(html`<span>改“<bdi>${line.summary}</bdi>” ${signed(line.total)}</span>`, () =>
      desk.fillIn(pastRowDraft(desk.kit, shown, line)),
    ),
  );
  return html`<p class="kz-note">${remedy.why}</p>
    ${changes(ledger, remedy)} ${button(remedy.action, apply, { primary: true })} ${correct}`;
}

export function unsettled(desk: BookDesk, shown: Shown): unknown {
  const { ledger } = shown;
  if (!ledger.unsettled) return nothing;
  if (!ledger.imbalance) return html`<p class="kz-note">${ledger.unsettled}</p>`;
  if (!offers.has(ledger)) offers.set(ledger, offer(desk, shown));
  return html`<section class="kz-panel kz-book-remedy" aria-label="谁给谁">
    <h3>${ledger.unsettled}</h3>
    ${keyed(ledger, html`${until(offers.get(ledger), "…")}`)}
  </section>`;
}
