/** Merging two people who are one, and removing those who never came. */
import { html, nothing } from "lit";
import { button, chip, choice, field } from "../ui/controls";
import { problem } from "../ui/verdict";
import { type Change, changed } from "./model";
import { dismissalProblem, mergeProblem } from "./people";
import { type BookDesk, heading, lastAction, type Screen, type Shown, thumbBar } from "./screen";

export class PeopleScreen implements Screen {
  /** Of two who are merged, the first keeps their name. */
  private chosen: number[] = [];
  private problem?: string;

  constructor(
    private readonly desk: BookDesk,
    private readonly back: () => void,
  ) {}

  private choose(chosen: number[], problem?: string): void {
    this.chosen = chosen;
    this.problem = problem;
    this.desk.redraw();
  }

  private refuse(cause: string): void {
    this.choose(this.chosen, cause);
  }

  private async commit({ open }: Shown, what: string, changes: Change[]): Promise<void> {
    this.choose([]);
    const refused = await open.commit(what, () => changes);
    if (refused) this.refuse(refused.message);
  }

  private merge(shown: Shown): unknown {
    const { names } = shown.ledger;
    const [into, person, more] = this.chosen;
    if (into === undefined || person === undefined || more !== undefined) {
      return this.refuse("先点两个名字。");
    }
    const cause = mergeProblem(shown.book, person, into, this.desk.keeper.teams);
    if (cause) return this.refuse(cause);
    const what = `把${names[person]}并给${names[into]}`;
    return this.commit(shown, what, [{ type: "merge", person, into }]);
  }

  private dismiss(shown: Shown): unknown {
    const { names } = shown.ledger;
    const [first, ...others] = this.chosen;
    if (first === undefined) return this.refuse("先点要删的人。");
    const changes = this.chosen.map((person) => ({ type: "dismiss" as const, person }));
    let { book } = shown;
    for (const change of changes) {
      const cause = dismissalProblem(book, change.person, this.desk.keeper.teams);
      if (cause) return this.refuse(`${names[change.person]}：${cause}`);
      book = changed(book, change);
    }
    const what = `删除${names[first]}${others.length ? `等 ${changes.length} 人` : ""}`;
    return this.commit(shown, what, changes);
  }

  render(shown: Shown): unknown {
    const { names, people } = shown.ledger;
    this.chosen = this.chosen.filter((person) => names[person]);
    const { chosen } = this;
    const chips = names.map((name, person) => {
      const on = chosen.includes(person);
      const hands = people.find(({ key }) => key === person)?.hands ?? 0;
      const label = html`<bdi>${name}</bdi><small>${hands ? `${hands} 局` : "没打过"}</small>`;
      const next = on ? chosen.filter((each) => each !== person) : [...chosen, person];
      return name ? chip(label, on, () => this.choose(next)) : nothing;
    });
    const options = chosen
      .toSorted((a, b) => a - b)
      .map((value) => ({ value, label: names[value] }));
    const keep = (person: number): void =>
      this.choose([person, ...chosen.filter((each) => each !== person)]);
    return html`<div class="kz-book-page">
      ${heading("合并、删人", "一个人记成了两个，点这两个名字合并，分数加在一起。多出来的人可以删。")}
      <div class="kz-chips kz-book-people" role="group" aria-label="名单">${chips}</div>
      ${chosen.length === 2 ? field("合并后叫", choice("合并后叫", options, chosen[0], keep)) : nothing}
      ${thumbBar(this.problem ? problem(this.problem) : lastAction(shown), [
        button("返回", this.back),
        button("删除", () => this.dismiss(shown)),
        button("合并", () => this.merge(shown), { primary: true }),
      ])}
    </div>`;
  }
}
