/** Every book of a span added up: each person's evenings, hands, wins and points. */
import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { Outcome } from "../engine/protocol";
import type { Digest, Season } from "../engine/types/book";
import { button, chip, choice, field, folded } from "../ui/controls";
import { problem, signed } from "../ui/verdict";
import { lineChart } from "./chart";
import { Journal } from "./journal";
import { type Book, isoDate } from "./model";
import { readSamePeople, separate, unite } from "./same-people";
import { type BookDesk, heading, type Screen, thumbBar } from "./screen";

/** Dates, both included. An empty one is no bound. */
type Span = [from: string, to: string];

function usualSpans(): { label: string; span: Span }[] {
  const now = new Date();
  const [year, month] = [now.getFullYear(), now.getMonth()];
  const since = (months: number): Span => [isoDate(new Date(year, months)), ""];
  return [
    { label: "全部", span: ["", ""] },
    { label: "本月", span: since(month) },
    { label: "今年", span: since(0) },
    { label: "去年", span: [`${year - 1}-01-01`, `${year - 1}-12-31`] },
  ];
}

export class SeasonScreen implements Screen {
  private readonly books: Book[];
  private readonly digests = new Map<string, Outcome<Digest>>();
  private span: Span = ["", ""];
  private readonly leftOut = new Set<string>();
  /** Of two names that are to be one person, the first is kept. */
  private chosen: string[] = [];
  private season?: Outcome<Season>;
  private asked = 0;
  private busy = false;

  constructor(private readonly desk: BookDesk) {
    this.books = Journal.latestFirst(desk.kit.game).flatMap(({ kept }) => kept?.book ?? []);
    this.books.sort((a, b) => b.date.localeCompare(a.date));
    void this.addUp();
  }

  private get inSpan(): Book[] {
    const [from, to] = this.span;
    return this.books.filter(({ date }) => date >= from && (!to || date <= to));
  }

  private async addUp(): Promise<void> {
    const mine = ++this.asked;
    this.busy = true;
    this.desk.redraw();
    const books: Digest[] = [];
    for (const book of this.inSpan.filter(({ id }) => !this.leftOut.has(id))) {
      const known = this.digests.get(book.id);
      const digest = known?.ok ? known : await engine.ask({ op: "book.digest", book });
      this.digests.set(book.id, digest);
      if (mine !== this.asked) return;
      if (digest.ok) books.push({ date: digest.date, hands: digest.hands, people: digest.people });
    }
    const same = Object.fromEntries(readSamePeople());
    const season = await engine.ask({ op: "book.season", books, same });
    if (mine !== this.asked) return;
    [this.season, this.busy] = [season, false];
    this.desk.redraw();
  }

  private change(act: () => unknown): void {
    act();
    this.chosen = [];
    void this.addUp();
  }

  private spanFields(): unknown {
    const choose = (span: Span): void => this.change(() => (this.span = span));
    const date = (name: string, end: 0 | 1): unknown => html`<label>${name}<input
      class="kz-input"
      type="date"
      .value=${this.span[end]}
      @change=${({ target }: Event) => choose(this.span.with(end, (target as HTMLInputElement).value) as Span)}
    /></label>`;
    const chips = usualSpans().map(({ label, span }) =>
      chip(label, span.join() === this.span.join(), () => choose(span)),
    );
    return html`<div class="kz-chips" role="group" aria-label="哪段时间">${chips}</div>
      <div class="kz-season-dates">${date("从", 0)}${date("到", 1)}</div>`;
  }

  private bookChoice(): unknown {
    const { inSpan, leftOut } = this;
    const chips = inSpan.map(({ id, date, title }) =>
      chip(html`<small>${date}</small><bdi>${title}</bdi>`, !leftOut.has(id), () =>
        this.change(() => leftOut.delete(id) || leftOut.add(id)),
      ),
    );
    const counted = inSpan.filter(({ id }) => !leftOut.has(id)).length;
    return folded(
      "算哪几本",
      `${inSpan.length} 本里的 ${counted} 本`,
      html`<div class="kz-chips" role="group" aria-label="算哪几本">${chips}</div>`,
    );
  }

  private sameness({ people }: Season): unknown {
    const { chosen } = this;
    const choose = (names: string[]): void => {
      this.chosen = names;
      this.desk.redraw();
    };
    const chips = people.map(({ name }) => {
      const on = chosen.includes(name);
      const next = on ? chosen.filter((each) => each !== name) : [...chosen.slice(-1), name];
      return chip(html`<bdi>${name}</bdi>`, on, () => choose(next));
    });
    const [name, spelling] = chosen;
    const options = chosen.toSorted().map((value) => ({ value, label: value }));
    const keep = (kept: string): void => choose([kept, ...chosen.filter((each) => each !== kept)]);
    const same = readSamePeople();
    return folded(
      "两个名字是同一个人",
      same.length ? `已合 ${same.length} 个` : "",
      html`<p class="kz-note">点两个名字。只在总账里合起来，各本记分簿不变。</p>
        <div class="kz-chips" role="group" aria-label="名字">${chips}</div>
        ${
          name && spelling
            ? html`${field("合起来叫", choice("合起来叫", options, name, keep))}
              ${button("算作一个人", () => this.change(() => unite(spelling, name)), { primary: true })}`
            : nothing
        }
        <ul class="kz-steps">${same.map(
          ([each, to]) => html`<li><span>“<bdi>${each}</bdi>”就是“<bdi>${to}</bdi>”</span>
            ${button("分开", () => this.change(() => separate(each)), { quiet: true, name: `分开 ${each}` })}</li>`,
        )}</ul>`,
    );
  }

  private totals({ dates, hands, people }: Season): unknown {
    if (!people.length) return html`<p class="kz-note" role="status">这段时间里没有记过分。</p>`;
    const lines = people.map((each) => ({ ...each, tag: html`<bdi>${each.name}</bdi>` }));
    const steps = [0, ...dates.map((_, at) => at + 1)];
    const chart = lineChart(lines, steps, [dates[0] ?? "", dates.at(-1) ?? ""]);
    return html`<div class="kz-panel">
        <table class="kz-season">
          <caption>共 ${dates.length} 晚，${hands} 局</caption>
          <thead><tr><th>名次</th><th>晚</th><th>局</th><th>赢</th><th>总分</th></tr></thead>
          <tbody>${people.map(
            (each) => html`<tr>
              <th scope="row"><small>${each.place}</small><bdi>${each.name}</bdi></th>
              <td>${each.evenings}</td><td>${each.hands}</td><td>${each.wins}</td><td>${signed(each.total)}</td>
            </tr>`,
          )}</tbody>
        </table>
        <p class="kz-note">一局里得分最多的人算赢。同一天的几本算一晚。</p>
      </div>
      ${chart === nothing ? nothing : html`<div class="kz-panel">${chart}</div>`}`;
  }

  private unread(): unknown[] {
    return this.inSpan.flatMap(({ id, title }) => {
      const digest = this.digests.get(id);
      if (!digest || digest.ok || this.leftOut.has(id)) return [];
      return problem(`“${title}”没算进去：${digest.error.message}`);
    });
  }

  render(): unknown {
    const { season } = this;
    const result = season?.ok ? this.totals(season) : season && problem(season.error.message);
    return html`<div class="kz-book-page kz-season-page" aria-busy=${this.busy}>
      ${heading("总账", "把一段时间里的记分簿加在一起。")}
      <div class="kz-form">${this.spanFields()}</div>
      <div class="kz-form kz-season-totals">
        ${this.unread()} ${result ?? html`<p class="kz-note" role="status">正在算…</p>`}
      </div>
      <div class="kz-form">${this.bookChoice()} ${season?.ok ? this.sameness(season) : nothing}</div>
      ${thumbBar(
        nothing,
        button("返回", () => this.desk.show()),
      )}
    </div>`;
  }
}
