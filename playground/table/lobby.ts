/** What is agreed before a match: who plays, under which rules, and on what terms. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { GameName, Outcome, Refusal, Reply, Request } from "../engine/protocol";
import type { JoinGiven, Seat } from "../engine/types/table";
import { Answer } from "../ui/answer";
import { button, choice, field, folded } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { type RulesDescription, rulesForm, spelledOut } from "../ui/rules-form";
import { refusal, ruleLink } from "../ui/verdict";
import type { Fields, Kit } from "./kit";
import { LEVEL_NAMES } from "./places";
import { careerNote } from "./scores";
import { clockField, type Settings } from "./settings";
import type { Stored } from "./shelf";

const MAX_NAME = 12;
const LEVELS = [1, 2, 3] as const;

export interface LobbyProps {
  description: RulesDescription;
  about: Reply<"table.describe">;
}

interface Player {
  name: string;
  level: JoinGiven["level"];
}

export interface LobbyScene extends LobbyProps {
  stored?: Stored;
  settings: Settings;
  refusal?: Refusal;
  busy: boolean;
  adjust(changes: Partial<Settings>): void;
  resume(): unknown;
  start(wish?: Record<string, unknown>): unknown;
}

export class Lobby<G extends GameName, Terms extends Fields> {
  rules: RulesChoice = {};
  terms: Terms;
  private readonly players: Player[] = [{ name: "", level: null }];
  private readonly notes = new Answer<"table.describe">(() => this.redraw());

  /** `edited` is called for the players' own changes. */
  constructor(
    private readonly kit: Kit<G, Terms>,
    private readonly redraw: () => void,
    private readonly edited: () => void,
  ) {
    this.terms = kit.form.terms;
  }

  get request(): Request<"table.describe"> {
    return {
      op: "table.describe",
      game: this.kit.game,
      rules: this.rules,
      setup: this.terms,
    };
  }

  know(about: Outcome<Reply<"table.describe">>): void {
    this.notes.know(this.request, about);
  }

  /** The last table's people sit down again. */
  seatAgain(seats: readonly Seat[]): void {
    seats.forEach(({ people: [first] }, seat) => {
      if (first) this.players[seat] = { name: first.given_name, level: first.level };
    });
  }

  people(description: RulesDescription): JoinGiven[] {
    return this.kit.form.seats(spelledOut(description, this.rules)).map((_, seat) => {
      const { name, level } = this.players[seat] ?? { name: "", level: 1 };
      return { type: "join", seat, level, name: level ? "" : name };
    });
  }

  private readonly change = ({ terms, rules }: { terms?: Terms; rules?: RulesChoice }): void => {
    this.terms = terms ?? this.terms;
    this.rules = rules ?? this.rules;
    this.edited();
  };

  private async openRoom({ seconds }: Settings): Promise<void> {
    const { kit, rules, terms } = this;
    const { openRoom } = await import("../room/opening");
    await openRoom({
      game: kit.game,
      rules,
      setup: terms,
      options: { seconds: seconds || kit.party?.seconds },
    });
  }

  private seatFields({ description, about }: LobbyProps): unknown {
    const people = this.people(description);
    const shared = people.filter(({ level }) => !level).length > 1;
    const bots = LEVELS.slice(0, about.top_level).map((value) => ({
      value,
      label: LEVEL_NAMES[value - 1],
    }));
    const fields = this.kit.form
      .seats(spelledOut(description, this.rules))
      .map(({ name, label }, seat) => {
        const player = this.players[seat] ?? { name: "", level: 1 };
        const set = (changes: Partial<Player>): void => {
          this.players[seat] = { ...player, ...changes };
          this.edited();
        };
        const who = choice<Player["level"]>(
          name,
          [{ value: null, label: "真人" }, ...bots],
          player.level,
          (level) => set({ level }),
        );
        const typed = ({ target }: Event): void =>
          set({ name: (target as HTMLInputElement).value });
        return html`<div class="kz-seat-field">
        ${field(label ?? name, who, { inline: true })}
        ${
          !player.level && (shared || player.name)
            ? html`<input class="kz-input" aria-label="${name}的名字" placeholder="名字，可以不填" autocomplete="off"
                maxlength=${MAX_NAME} .value=${live(player.name)} @input=${typed} />`
            : nothing
        }
      </div>`;
      });
    return html`${fields}<p class="kz-note">${bots.map(({ label }) => label).join("、")}都是电脑。几位真人就传着这部手机玩。</p>`;
  }

  render(scene: LobbyScene): unknown {
    const { kit, rules } = this;
    const { game, form } = kit;
    const { description, stored, settings, busy } = scene;
    this.notes.follow(this.request);
    const about = this.notes.outcome;
    const trouble = scene.refusal ?? (about?.ok === false ? about.error : undefined);
    const resumable = stored && stored.phase !== "ended";
    const [lone, ...others] = this.people(description).filter(({ level }) => !level);
    const wishes = lone && !others.length ? kit.wishes?.(lone.seat ?? 0) : undefined;
    return html`<div class="${kit.felt} kz-lobby" data-screen="set-up">
      <div class="kz-form">
        <div class="kz-emblem" aria-hidden="true">${form.emblem}</div>
        ${resumable ? button("接着上次的打", scene.resume, { primary: true }) : nothing}
        ${button("开房间，各用各的手机", () => this.openRoom(settings))}
        ${careerNote(stored?.career ?? [])} ${this.seatFields(scene)}
        ${form.fields(this.terms, spelledOut(description, rules), this.change)}
        <div>
          ${form.showsRules ? nothing : rulesForm(game, description, rules, (next) => this.change({ rules: next }))}
          ${folded("限时", settings.seconds ? `每步 ${settings.seconds} 秒` : "不限", clockField(settings, scene.adjust))}
        </div>
        ${about?.ok ? about.notes.map(({ text, rule }) => html`<p class="kz-note">${text} ${ruleLink(game, rule)}</p>`) : nothing}
        <div class="kz-lobby-foot">
          ${trouble ? refusal(game, trouble) : nothing}
          <div class="kz-actions">
            ${wishes?.map(({ label, wish }) => button(label, () => scene.start(wish), { disabled: busy }))}
            ${button(busy ? "正在开桌…" : form.begin, () => scene.start(), { primary: !resumable, disabled: busy })}
          </div>
        </div>
      </div>
    </div>`;
  }
}
