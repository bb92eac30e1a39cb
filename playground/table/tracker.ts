/** 记牌器: what the frame says that this seat has not yet seen. */
import { html } from "lit";
import type { GameName } from "../engine/protocol";
import { openSheet } from "../ui/sheet";
import type { Kit } from "./kit";
import type { Frame } from "./link";

export function showTracker<G extends GameName>(kit: Kit<G>, { unseen, view }: Frame<G>): void {
  if (!view || !unseen.length) return;
  const rows = unseen.map(
    ({ label, counts }) => html`<section>
      <h3>${label}<small>剩 ${counts.reduce((sum, [, left]) => sum + left, 0)} 张</small></h3>
      <ul>${counts.map(([code, left]) => html`<li ?data-gone=${!left}>${kit.piece(code, view)}<b>${left}</b></li>`)}</ul>
    </section>`,
  );
  void openSheet(
    "记牌器",
    html`<div class="kz kz-tracker"><p class="kz-note">每种还有几张没见过，只按这个位子看得到的算。</p>${rows}</div>`,
  );
}
