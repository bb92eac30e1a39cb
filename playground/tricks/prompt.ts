/** What the table asks of the player, and the buttons that answer it. */
import { html, nothing } from "lit";
import type { Option } from "../engine/types/tricks";
import { splitCards, suitLabel, suitName } from "./faces";
import type { Action, View } from "./view";

export const VERBS = {
  bid: "叫分",
  bury: "扣底",
  trump: "定主",
  consent: "回应投降",
  overcall: "决定反不反主",
  guard: "留守",
  play: "出牌",
  top_up: "补垫",
  over: "",
};

export const CONCEDING = { surrender: "投降", accept: "同意", refuse: "不同意" };
/** More buttons than this have no room for a second line of words. */
export const MOST_ROOMY = 8;

function bidPrompt({ falling, practice }: View, mayPass: boolean): string {
  const aim = falling ? "闲家抓够这个分，庄家就输" : "要把闲家得分压在分数线以内";
  if (mayPass) return `轮到你叫分。叫得最${falling ? "低" : "高"}的坐庄，${aim}`;
  return `${falling && !practice ? "你的常主多，必须往下叫" : "这一局你坐庄，请叫分"}。${aim}`;
}

export function prompt(view: View, names: readonly string[]): string {
  const { task, phase, actor } = view;
  if (actor === null) return "这一局结束了";
  if (!task) return `${names[actor]}正在${VERBS[phase]}…`;
  const cards = `${task.count} 张${task.suit ? suitName(task.suit) : ""}`;
  switch (phase) {
    case "bid":
      return bidPrompt(
        view,
        task.options.some(({ action }) => action.type === "pass"),
      );
    case "bury":
      return `选 ${task.count} 张扣下。顶上带记号的来自底牌`;
    case "trump":
      if (view.remarks.length) return "闲家不同意投降。选一门花色做主";
      return task.options.some(({ action }) => action.type === "surrender")
        ? "选一门花色做主；牌太差可以投降"
        : "选一门花色做主";
    case "consent":
      return `${names[view.declarer ?? 0]}要投降，同意吗？`;
    case "guard":
      return "闲家都没主了，你留守哪一门？";
    case "overcall":
      return task.options.length > 1 ? "要不要反主？" : "你没有能反主的牌";
    case "top_up":
      return `有人出了炸弹，你要补垫 ${task.count} 张`;
  }
  if (task.count === null) return `轮到你先出${task.can_throw ? "，主牌可以甩" : ""}`;
  const led = view.trick?.suit ?? "";
  const duty =
    task.suit === led
      ? `轮到你跟 ${cards}`
      : `你没有${suitName(led)}了，${task.suit ? "" : "随意"}出 ${cards}`;
  return duty + (task.can_bomb ? "，也可以炸" : "");
}

function optionLabel({ action, line, unit, trump, trumps }: Option, view: View): unknown {
  if (action.type === "pass") return view.phase === "bid" ? "不叫" : "不反";
  if (action.type === "bid") {
    const roomy = (view.task?.options.length ?? 0) <= MOST_ROOMY;
    const terms = roomy ? `线 ${line}·${unit} 倍` : unit === 1 ? "" : `${unit} 倍`;
    return html`${action.bid}<small>${terms}</small>`;
  }
  if (action.type === "guard") return suitLabel(action.suit);
  if (!("suit" in action || "cards" in action)) return CONCEDING[action.type];
  const shown =
    action.type === "trump" ? (action.pair ? "亮一对 · " : "") : jokersShown(action.cards);
  return html`${suitLabel(trump ?? "")}<small>${shown}${trumps} 张主</small>`;
}

function jokersShown(cards: string): string {
  return { BJ: "大王 · ", LJ: "小王 · " }[splitCards(cards)[0] ?? ""] ?? "";
}

function sameAction(one: Action, other?: Action): boolean {
  const spelled = (action?: Action): string =>
    JSON.stringify(
      Object.values(action ?? {})
        .filter(Boolean)
        .sort(),
    );
  return spelled(one) === spelled(other);
}

export function optionButtons(
  view: View,
  act: (action: Action) => void,
  suggested?: Action,
): unknown {
  return view.task?.options.map(
    (option) => html`<button
      type="button"
      class="kz-button sdy-option"
      data-action=${option.action.type}
      ?data-suggested=${sameAction(option.action, suggested)}
      @click=${() => act(option.action)}
    >${optionLabel(option, view)}</button>`,
  );
}

/** Never disabled: a wrong choice is sent too, so that the engine can say what is wrong with it. */
export function giveButton(view: View, picked: readonly string[], give: () => void): unknown {
  const points = picked.reduce((sum, code) => sum + (view.worth[code] ?? 0), 0);
  const due = view.phase === "play" ? "" : `/${view.task?.count}`;
  const buried = view.phase === "bury" && points ? `·${points} 分` : "";
  const count =
    due || picked.length > 1 ? html`<small>${picked.length}${due} 张${buried}</small>` : nothing;
  return html`<button type="button" class="kz-button kz-primary sdy-give" ?data-empty=${!picked.length} @click=${give}>
    ${VERBS[view.phase]}${count}
  </button>`;
}
