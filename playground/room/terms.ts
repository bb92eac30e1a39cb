/** What a room plays by. The owner's forms are everyone else's to read. */
import { html, nothing } from "lit";
import type { GameName, Refusal } from "../engine/protocol";
import type { Policy } from "../engine/types/server";
import type { Fields } from "../table/kit";
import { clockField, paceField } from "../table/settings";
import { field, folded, toggle } from "../ui/controls";
import type { RulesChoice } from "../ui/house-rules";
import { rulesName, spelledOut, startingPointPicker, switchFields } from "../ui/rules-form";
import { ruleLink } from "../ui/verdict";
import type { Context } from "./context";

function ownersOnly(owns: boolean, form: unknown): unknown {
  return html`<fieldset class="kz-form kz-terms" ?disabled=${!owns}>${form}</fieldset>`;
}

export class Terms {
  /** Why the owner's last change was not taken. It stays in the form meanwhile. */
  refusal?: Refusal;
  private draft?: { rules: RulesChoice; setup: Fields };

  render<G extends GameName>(context: Context<G>): unknown {
    const { kit, frame, link, about, owns, redraw } = context;
    if (!about) return nothing;
    const editing = owns && frame.phase === "lobby";
    if (!editing) this.draft = this.refusal = undefined;
    const { description } = about;
    const agreed = Object.entries(kit.form.terms).map(([key, usual]) => [
      key,
      frame.room.setup[key] ?? usual,
    ]);
    const rules = spelledOut(description, this.draft?.rules ?? frame.rules);
    const setup: Fields = this.draft?.setup ?? Object.fromEntries(agreed);
    const change = async (changes: { terms?: Fields; rules?: RulesChoice }): Promise<void> => {
      const draft = { rules: changes.rules ?? rules, setup: changes.terms ?? setup };
      this.draft = draft;
      redraw();
      const reply = await link.request({ type: "terms", ...draft });
      if (this.draft !== draft) return;
      this.refusal = reply.ok ? undefined : reply.error;
      if (reply.ok) this.draft = undefined;
      redraw();
    };
    const setRules = (next: RulesChoice): unknown => change({ rules: next });
    const switches = html`${startingPointPicker(kit.game, description, rules, (point) => setRules(point.rules))}
      ${folded("细则", rulesName(kit.game, description, rules), switchFields(kit.game, description, rules, setRules))}`;
    const notes = frame.room.notes.map(
      ({ text, rule }) => html`<p class="kz-note">${text} ${ruleLink(kit.game, rule)}</p>`,
    );
    return ownersOnly(
      editing,
      html`${kit.form.fields(setup, rules, change)}${kit.form.showsRules ? nothing : switches}${notes}`,
    );
  }
}

/** These may change in mid-match. */
export function roomSettings<G extends GameName>({ frame, owns, order }: Context<G>): unknown {
  const { options, room } = frame;
  const { policy } = room;
  const adjust = (changes: Partial<typeof options>): unknown =>
    order({ type: "adjust", options: { ...options, ...changes } });
  const flag = (name: string, key: keyof Policy, help: string): unknown => {
    const set = (on: boolean): unknown =>
      order({ type: "adjust", policy: { ...policy, [key]: on } });
    return field(name, toggle(name, policy[key], set), { inline: true, help });
  };
  const state = [
    options.seconds ? `每步 ${options.seconds} 秒` : "不限时",
    ...(room.party ? [] : [policy.hints ? "有提示" : "无提示"]),
    ...(policy.locked ? ["已锁上"] : []),
  ];
  const form = html`${clockField(options, adjust)}${paceField(options, adjust, "instant")}
    ${room.party ? nothing : flag("可以用提示", "hints", "每个人都能问电脑该怎么打。")}
    ${room.fines ? flag("掉线算中途退出", "penalty", "掉线满一分钟，到这一局打完还没回来，就照中途退出扣点。") : nothing}
    ${flag("锁上房间", "locked", "已经进来的人不受影响。")}`;
  return folded("房间设置", state.join("，"), ownersOnly(owns, form));
}
