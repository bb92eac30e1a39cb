/** The table's menu: the match so far, the settings, the rules in force and the ways out. */
import { html, nothing, render } from "lit";
import type { GameName } from "../engine/protocol";
import type { Unseen } from "../engine/types/table";
import { button, folded } from "../ui/controls";
import { pageUrl } from "../ui/links";
import { type RulesDescription, rulesName, valueInWords } from "../ui/rules-form";
import { closeSheet, openSheet } from "../ui/sheet";
import { ruleLink } from "../ui/verdict";
import type { Kit, Place } from "./kit";
import type { Frame, Link } from "./link";
import { nameOf, sitters } from "./places";
import { careerNote, type History, handsSoFar, localHistory } from "./scores";
import { type Settings, settingsForm } from "./settings";

export interface Surroundings<G extends GameName> {
  kit: Kit<G>;
  link: Link<G>;
  settings(): Settings;
  adjust(changes: Partial<Settings>): void;
  /** Left out where one hand is played by itself. */
  match?: { description(): RulesDescription; restart(): unknown };
  /** In place of `match`, where each person has a phone of their own. */
  room?: RoomParts;
}

export interface RoomParts {
  history: History;
  hints(): boolean;
  /** A room's frames leave it out, to stay small. */
  unseen(): Promise<Unseen[]>;
  places(): Place[];
  tools(): unknown;
  /** Under a settlement. `label` is that of the button that goes on. */
  onward(label: unknown): unknown;
  /** Under the standings. */
  again(): unknown;
  openMenu(): void;
}

/** With a penalty at stake, it matters who leaves. */
function confirmEnding<G extends GameName>({ kit, link }: Surroundings<G>, frame: Frame<G>): void {
  const { penalty } = frame;
  const end = (person: number | null) => (): void => {
    closeSheet();
    void link.send({ type: "end", person });
  };
  const people = sitters(frame).filter(({ level }) => !level);
  const ways =
    penalty && people.length > 1
      ? people.map(({ person }) =>
          button(`${nameOf(frame, person)}离开`, end(person), { primary: true }),
        )
      : button("确定结束", end(people[0]?.person ?? null), { primary: true });
  void openSheet(
    "结束这一桌吗？",
    html`${penalty ? html`<p><b>${penalty.text}</b> ${ruleLink(kit.game, penalty.rule)}</p>` : nothing}
      <p>${frame.phase === "playing" ? "没打完的这一局作废。" : ""}结束后看总成绩，打完的各局还能复盘。</p>
      <div class="kz-actions">${button("接着打", closeSheet)}${ways}</div>`,
  );
}

function matchPart<G extends GameName>(around: Surroundings<G>, frame: Frame<G>): unknown {
  const { kit, link, match } = around;
  if (!match) return nothing;
  const description = match.description();
  const switches = description.switches.map(
    (spec) =>
      html`<li>${spec.label}：${valueInWords(spec, frame.rules[spec.name], description.defaults[spec.name])}</li>`,
  );
  const hands = html`${handsSoFar(kit, localHistory(kit.game, link))}${careerNote(frame.career)}`;
  return html`<div class="kz-actions">
      ${button("结束", () => confirmEnding(around, link.frame ?? frame))}${button("重新开桌", match.restart)}
      <a class="kz-button" href=${pageUrl(`${kit.game}/`)}>去看规则</a>
    </div>
    <div>
      ${folded("各局分数", frame.kept ? `打完 ${frame.kept} 局，可以复盘` : "", hands)}
      ${folded("本桌规则", rulesName(kit.game, description, frame.rules), html`<ul class="kz-note">${switches}</ul>`)}
    </div>`;
}

export function openMenu<G extends GameName>(around: Surroundings<G>, frame: Frame<G>): void {
  const { kit } = around;
  const match = matchPart(around, frame);
  const body = document.createElement("div");
  const draw = (): void => {
    const settings = settingsForm(kit, around.settings(), (changes) => {
      around.adjust(changes);
      draw();
    });
    render(html`<div class="kz kz-form kz-table-menu">${match}${settings}${kit.help}</div>`, body);
  };
  draw();
  void openSheet("牌桌", body);
}
