/** An open book: how things stand, its rows, and the button for the next hand. */
import { html, nothing } from "lit";
import { button, folded } from "../ui/controls";
import { problem, signed, steps } from "../ui/verdict";
import { chart } from "./chart";
import { type BookKit, columnTag } from "./kit";
import { figure } from "./ledger";
import { lines } from "./lines";
import { peopleByPlace, results, shareButtons, shareScreen } from "./results";
import { newRowDraft } from "./row-form";
import { type BookDesk, heading, lastAction, type Shown, thumbBar } from "./screen";
import { SeatingScreen } from "./seating";
import { settingsDraft } from "./settings-form";

function seats(kit: BookKit, { book, ledger }: Shown): unknown {
  const { situation, balances } = ledger.next;
  return book.lineup.map((people, seat) => {
    const column = ledger.columns.find(({ key }) => key === (kit.teams ? seat : people[0]));
    if (!column) return nothing;
    const members = people.map((person) => ledger.names[person]).join("、") || "休息";
    const detail = kit.teams ? members : balances && `剩 ${figure(balances[seat] ?? 0)} 点`;
    return html`<li>
      <span>
        ${situation.marked.includes(seat) ? html`<mark>${situation.mark}</mark>` : nothing}
        ${columnTag(kit, column)}
      </span>
      ${signed(column.total)} ${detail ? html`<small>${detail}</small>` : nothing}
    </li>`;
  });
}

function scoreboard(kit: BookKit, shown: Shown): unknown {
  const { book, ledger } = shown;
  const { label, situation, warnings } = ledger.next;
  const seated = book.lineup.flat();
  const resting = ledger.names.flatMap((name, person) => {
    const total = ledger.people.find(({ key }) => key === person)?.total;
    if (!name || seated.includes(person)) return [];
    return html`<span><bdi>${name}</bdi> ${total === undefined ? nothing : signed(total)}</span>`;
  });
  return html`<section class="kz-felt kz-book-board" aria-label="总分">
    <ul>${seats(kit, shown)}</ul>
    ${resting.length ? html`<p class="kz-book-resting"><small>休息</small>${resting}</p>` : nothing}
    <h3>${label}${situation.stage ? ` · ${situation.stage}` : ""}</h3>
    ${steps(kit.game, [...situation.steps, ...warnings])}
  </section>`;
}

function flags({ open, ledger }: Shown): unknown {
  const [first] = ledger.flagged;
  if (!first) return nothing;
  const labels = ledger.flagged.map(({ label }) => label).join("、");
  return problem(html`<span>前面改过以后，${labels}要核对。</span>
    ${first.page === ledger.page ? nothing : button("翻过去", () => open.turnTo(first.page))}`);
}

async function setClosed(desk: BookDesk, { open }: Shown, closed: boolean): Promise<void> {
  await open.commit(closed ? "结算" : "接着记", () => [{ type: "set", fields: { closed } }]);
  if (desk.isShowing(undefined)) desk.show();
}

function inPlay(desk: BookDesk, shown: Shown): unknown {
  const { kit } = desk;
  const { book, ledger } = shown;
  const drawn = chart(kit, ledger);
  return html`${scoreboard(kit, shown)}
    <div class="kz-book-tools">
      ${button(kit.teams ? "换组" : "换人", () => desk.show(new SeatingScreen(desk)))}
      ${button("设置", () => desk.fillIn(settingsDraft(desk, book)))}
      ${button("分享", () => desk.show(shareScreen(desk)))}
      ${button("结算", () => setClosed(desk, shown, true))}
    </div>
    ${drawn === nothing ? nothing : html`<div class="kz-panel">${drawn}</div>`}
    ${kit.teams && book.rows.length ? folded("个人总分", `${ledger.people.length} 人`, peopleByPlace(ledger)) : nothing}`;
}

export function overview(desk: BookDesk, shown: Shown): unknown {
  const { kit } = desk;
  const { book, ledger } = shown;
  const write = (type: "hand" | "forfeit" | "adjust") => () =>
    desk.fillIn(newRowDraft(kit, shown, type));
  const buttons = book.closed
    ? shareButtons(book)
    : [
        button("调整", write(kit.teams ? "adjust" : "forfeit")),
        button(`记${ledger.next.label}`, write("hand"), { primary: true }),
      ];
  return html`<div class="kz-book-overview">
    <div class="kz-book-side">
      ${heading(
        html`<bdi>${book.title}</bdi>`,
        ledger.heading[1],
        button("全部记分簿", () => desk.open(), { quiet: true }),
      )}
      ${flags(shown)} ${book.closed ? [results(desk, shown), button("接着记", () => setClosed(desk, shown, false))] : inPlay(desk, shown)}
    </div>
    <div class="kz-book-main">${lines(desk, shown)} ${thumbBar(lastAction(shown), buttons)}</div>
  </div>`;
}
