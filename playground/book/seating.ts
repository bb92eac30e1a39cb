/** Who sits where: for the next hand, or for one in the past. */
import { html, nothing } from "lit";
import { pickRoster } from "../roster/picker";
import { rememberRoster } from "../roster/remembered";
import { toast } from "../ui/banner";
import { button, chip } from "../ui/controls";
import { problem } from "../ui/verdict";
import type { BookKit } from "./kit";
import { type Book, type Change, type Lineup, MAX_WORDS, type Seats } from "./model";
import { personCalled } from "./people";
import { PeopleScreen } from "./people-screen";
import { type BookDesk, heading, lastAction, type Screen, type Shown, thumbBar } from "./screen";

/** A team takes any number, and a second tap leaves it. To take a seat is to swap with its holder. */
function moved(kit: BookKit, lineup: Lineup, person: number, seat: number): Lineup {
  const from = lineup.findIndex((people) => people.includes(person));
  if (!kit.teams) {
    return lineup.map((people, at) =>
      at === seat ? [person] : at === from ? (lineup[seat] ?? []) : people,
    );
  }
  return lineup.map((people, at) =>
    at === seat && at !== from ? [...people, person] : people.filter((each) => each !== person),
  );
}

export function seatingHelp({ teams }: Seats, { length }: Lineup): string {
  return teams
    ? "点花色换组，再点一下是休息。"
    : `1 到 ${length} 号位按逆时针排。点一个位子，就和原来坐那里的人对换。`;
}

/** `move` is given the change, to apply to the line-up as it then stands. */
export function seatingRows(
  kit: BookKit,
  names: readonly string[],
  lineup: Lineup,
  move: (change: (lineup: Lineup) => Lineup) => void,
  nameCell = (person: number): unknown => html`<bdi>${names[person]}</bdi>`,
): unknown {
  const rows = names.map((name, person) => {
    if (!name) return nothing;
    const chips = lineup.map((people, seat) => {
      const team = kit.teams?.[seat];
      return chip(
        team?.sign ?? seat + 1,
        people.includes(person),
        () => move((now) => moved(kit, now, person, seat)),
        team ? `${name}在${team.name}` : `${name}坐 ${seat + 1} 号位`,
      );
    });
    return html`<li>${nameCell(person)}${chips}</li>`;
  });
  return html`<ul class="kz-book-seating">${rows}</ul>`;
}

/** Each tap is stored as it is made. */
export class SeatingScreen implements Screen {
  private problem?: string;
  /** Names given to 加人 that were not added, since they are those of people in the book. */
  private known: string[] = [];

  constructor(private readonly desk: BookDesk) {}

  private async commit(
    { open }: Shown,
    what: string,
    changesTo: (book: Book) => Change[],
  ): Promise<void> {
    this.problem = undefined;
    this.known = [];
    this.problem = (await open.commit(what, changesTo))?.message;
    if (this.problem && !this.desk.isShowing(this)) toast(this.problem);
    this.desk.redraw();
  }

  private async welcome(shown: Shown): Promise<void> {
    const names = await pickRoster("谁来了");
    if (!names?.length) return;
    let known: string[] = [];
    await this.commit(shown, "加人", (book) => {
      known = names.filter((name) => personCalled(book, shown.ledger.names, name) !== undefined);
      const people = names.filter((name) => !known.includes(name)).map((name) => ({ name }));
      return people.length ? [{ type: "join", people }] : [];
    });
    if (this.problem) return;
    this.known = known;
    this.desk.redraw();
    const { outcome } = shown.open;
    if (outcome?.ok) rememberRoster(outcome.names.filter(Boolean));
  }

  private namesakes(shown: Shown): unknown {
    const { known } = this;
    if (!known.length) return nothing;
    const add = (name: string) => async (): Promise<void> => {
      await this.commit(shown, "加人", () => [{ type: "join", people: [{ name }] }]);
      this.known = known.filter((each) => each !== name);
      this.desk.redraw();
    };
    return html`<div class="kz-panel kz-book-known">
      <p class="kz-note">来的是同名的另一位？点一下加上。</p>
      <div class="kz-chips">${known.map((name) => button(html`<span>另一位<bdi>${name}</bdi></span>`, add(name)))}</div>
    </div>`;
  }

  private nameBox(shown: Shown, person: number): unknown {
    const name = shown.ledger.names[person] ?? "";
    const rename = async ({ target }: Event): Promise<void> => {
      const box = target as HTMLInputElement;
      const next = box.value.trim();
      await this.commit(shown, "改名字", () => [{ type: "rename", person, name: next }]);
      const { outcome } = shown.open;
      if (outcome?.ok && box.value.trim() === next) box.value = outcome.names[person] ?? "";
    };
    return html`<input class="kz-input" aria-label="${name}的名字" maxlength=${MAX_WORDS} .value=${name} @change=${rename} />`;
  }

  private sizes(lineup: Lineup): unknown {
    const sizes = this.desk.kit.teams?.map(({ tag }, seat) => {
      const size = lineup[seat]?.length;
      return size ? html`<span>${tag} ${size} 人</span>` : nothing;
    });
    return sizes ? html`<p class="kz-book-news" role="status">${sizes}</p>` : nothing;
  }

  render(shown: Shown): unknown {
    const { desk } = this;
    const { book, ledger } = shown;
    const move = (change: (lineup: Lineup) => Lineup): unknown =>
      this.commit(shown, desk.kit.teams ? "换组" : "换位", ({ lineup }) => [
        { type: "set", fields: { lineup: change(lineup) } },
      ]);
    const tidy = (): void =>
      desk.show(new PeopleScreen(desk, () => desk.show(new SeatingScreen(desk))));
    const known = this.known.length
      ? html`<p class="kz-book-news" role="status">有 ${this.known.length} 位已经在簿上，没有再加。</p>`
      : this.sizes(book.lineup);
    return html`<div class="kz-book-page">
      ${heading(`${ledger.next.label}谁上场`, `${seatingHelp(desk.keeper, book.lineup)}分数跟着人走，点名字可以改。`)}
      ${seatingRows(desk.kit, ledger.names, book.lineup, move, (person) => this.nameBox(shown, person))}
      ${this.namesakes(shown)}
      ${thumbBar(this.problem ? problem(this.problem) : [known, lastAction(shown)], [
        button("加人", () => this.welcome(shown)),
        button("合并、删人", tidy),
        button("好了", () => desk.show(), { primary: true }),
      ])}
    </div>`;
  }
}
