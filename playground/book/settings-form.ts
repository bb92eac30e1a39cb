/** Opening a new book, and changing an old one's title or rules. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { engine } from "../engine/engine";
import { RosterPicker } from "../roster/picker";
import { rememberRoster } from "../roster/remembered";
import { UnfinishedRoster } from "../roster/unfinished";
import { button, field, folded } from "../ui/controls";
import { chatAppNote } from "../ui/device";
import { type RulesChoice, rulesInUse } from "../ui/house-rules";
import { matching, rulesForm, spelledOut } from "../ui/rules-form";
import { refusal } from "../ui/verdict";
import type { SettingsDraft } from "./drafts";
import { Journal } from "./journal";
import { type Book, type Lineup, MAX_WORDS, newBook, newId } from "./model";
import { RestoreForm } from "./restore";
import {
  type BookDesk,
  backButton,
  formFields,
  heading,
  type Problem,
  type Screen,
  type Shown,
  thumbBar,
} from "./screen";

export function newBookDraft({ kit, keeper, setup }: BookDesk): SettingsDraft {
  const { title, date } = newBook(kit.game, keeper);
  const rules = rulesInUse(kit.game);
  return { form: "settings", token: newId(), title, date, rules, setup, names: [] };
}

export function settingsDraft(desk: BookDesk, { title, date, rules, setup }: Book): SettingsDraft {
  return {
    form: "settings",
    token: newId(),
    title,
    date,
    rules,
    setup: { ...desk.setup, ...setup },
  };
}

export class SettingsForm implements Screen {
  private readonly picker?: RosterPicker;
  private problem?: Problem;
  private followed?: string;
  saving = false;

  constructor(
    private readonly desk: BookDesk,
    public draft: SettingsDraft,
  ) {
    this.picker =
      draft.names &&
      new RosterPicker(() => desk.redraw(), {
        names: draft.names,
        changed: (names) => this.edit({ names }),
        unfinished: new UnfinishedRoster(desk.kit.game),
        counts: desk.kit.teams ? [8, 12, 16, 20] : [0, 1, 2].map((spare) => this.places + spare),
      });
  }

  private edit(changes: Partial<SettingsDraft>): void {
    this.draft = { ...this.draft, ...changes };
    this.problem = undefined;
    this.desk.keep(this.draft);
    this.desk.redraw();
  }

  /** A book not yet opened follows the rules in use. Switches set by hand outlast a reload. */
  private followRules(): void {
    const { kit, description } = this.desk;
    const rules = rulesInUse(kit.game);
    const chosen = JSON.stringify(rules);
    const outdated = this.followed
      ? this.followed !== chosen
      : !kit.teams && matching(kit.game, description, this.draft.rules);
    this.followed = chosen;
    if (outdated) this.draft = { ...this.draft, rules };
  }

  /** How many seats or teams are to be filled. */
  private get places(): number {
    const { kit, keeper, description } = this.desk;
    return kit.seatCount?.(spelledOut(description, this.draft.rules)) ?? keeper.seats;
  }

  /** In the roster's order. Teams are equal, and whoever is left over waits. */
  private lineup(count: number): Lineup {
    if (!this.desk.kit.teams) return Array.from({ length: this.places }, (_, seat) => [seat]);
    const size = Math.floor(count / this.places);
    return Array.from({ length: this.desk.keeper.seats }, (_, seat) =>
      Array.from({ length: seat < this.places ? size : 0 }, (_, at) => seat * size + at),
    );
  }

  private async check(book: Book): Promise<Book | undefined> {
    const { title, date, rules, setup } = this.draft;
    const checked = await engine.ask({
      op: "book.check",
      book: { ...book, title: title.trim(), date, rules, setup },
    });
    if (!this.desk.isShowing(this)) return undefined;
    if (checked.ok) return checked.book;
    this.problem = checked.error;
    return undefined;
  }

  private async create(picker: RosterPicker): Promise<void> {
    if (!(await picker.settled())) return;
    const { names } = picker;
    if (names.length < this.places) {
      this.problem = { message: `至少要 ${this.places} 个人，名单上有 ${names.length} 个。` };
      return;
    }
    const people = names.map((name) => ({ name }));
    const lineup = this.lineup(names.length);
    const journal = new Journal(this.desk.kit.game, this.draft.token);
    const book = await this.check({
      ...newBook(journal.game, this.desk.keeper, journal.id),
      people,
      lineup,
    });
    if (!book || journal.exists) return;
    journal.begin(book);
    rememberRoster(names);
    picker.done();
    this.desk.show();
    this.desk.open(book.id);
  }

  private async change({ open, book }: Shown): Promise<void> {
    const checked = await this.check(book);
    if (!checked) return;
    const { title, date, rules, setup } = checked;
    this.problem = await open.commit(
      "改设置",
      () => [{ type: "set", fields: { title, date, rules, setup } }],
      this.draft.token,
    );
    if (!this.problem && this.desk.isShowing(this)) this.desk.show();
  }

  private async save(shown: Shown | undefined): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    this.problem = undefined;
    this.desk.redraw();
    if (shown) await this.change(shown);
    else if (this.picker) await this.create(this.picker);
    this.saving = false;
    this.desk.redraw();
  }

  private titleFields(): unknown {
    const input = (key: "title" | "date", name: string, type: string): unknown =>
      html`<input
        class="kz-input"
        type=${type}
        aria-label=${name}
        maxlength=${MAX_WORDS}
        .value=${live(this.draft[key])}
        @input=${({ target }: Event) => this.edit({ [key]: (target as HTMLInputElement).value })}
      />`;
    return field(
      "标题和日期",
      html`<div class="kz-row">${input("title", "标题", "text")}${input("date", "日期", "date")}</div>`,
    );
  }

  private seating(names: readonly string[]): unknown {
    const { teams } = this.desk.kit;
    if (names.length < this.places) return nothing;
    const lineup = this.lineup(names.length);
    const waiting = names.slice(lineup.flat().length);
    const seated = teams ? `按名单顺序分组，每组 ${lineup[0]?.length} 人` : "按名单顺序逆时针入座";
    return html`<p class="kz-note">
      ${seated}${waiting.length ? `，${waiting.join("、")}先休息` : ""}。开好以后随时能换。
    </p>`;
  }

  private rulesFields(): unknown {
    const { kit, description } = this.desk;
    const { rules, setup, names } = this.draft;
    const set = (changes: RulesChoice): void => this.edit({ rules: { ...rules, ...changes } });
    const seats = names ? kit.seatCountField?.(spelledOut(description, rules), set) : nothing;
    if (kit.teams) return seats;
    const stakes = kit.setupFields?.(setup, (changes) =>
      this.edit({ setup: { ...setup, ...changes } }),
    );
    return html`${seats} ${stakes}
      <div class="kz-field">
        ${description.presets.length ? html`<div class="kz-label">玩法</div>` : nothing}
        ${rulesForm(kit.game, description, rules, (next) => this.edit({ rules: next }))}
      </div>`;
  }

  render(shown: Shown | undefined): unknown {
    if (this.picker) this.followRules();
    const { desk, picker, draft } = this;
    const first = picker && !Journal.all(desk.kit.game).length;
    const leave = first
      ? button("从备份恢复", () => desk.show(new RestoreForm(desk)))
      : backButton(desk);
    const fields = picker
      ? html`${heading("新开一本", "一晚上记一本：每局一行，总分自动算，记错了随时能改。")} ${chatAppNote()}
          ${picker.render()} ${this.seating(picker.names)} ${this.rulesFields()}
          ${folded("标题", `${draft.title} · ${draft.date}`, this.titleFields())}`
      : html`${heading("设置", desk.kit.teams ? "" : "改了玩法，已经记下的各局都会重算。")}
          ${this.titleFields()} ${this.rulesFields()}`;
    return html`<div class="kz-book-page">
      ${formFields(this.saving, fields)}
      ${thumbBar(this.problem ? refusal(desk.kit.game, this.problem) : nothing, [
        leave,
        button(picker ? "开始记分" : "保存", () => this.save(shown), { primary: true }),
      ])}
    </div>`;
  }
}
