/** What the table says over the board or in a sheet. */
import { html, nothing } from "lit";
import { button } from "../../ui/controls";
import { closeSheet, openSheet } from "../../ui/sheet";
import { ruleLink } from "../../ui/verdict";
import { dice } from "./centre";
import type { Result, View } from "./view";
import { handName } from "./wording";

export function dealNotice(view: View, names: readonly string[]): unknown {
  const { standing, match } = view;
  return html`<div class="mj-deal" role="status">
    <h2>${handName(standing)}</h2>
    ${dice(view)}
    <p>${names[match.dealer]}${match.streak ? `连 ${match.streak} 拉 ${match.streak}` : "坐庄"}</p>
    <p>本局最低点数 <b>${standing.minimum}</b></p>
  </div>`;
}

/** Why the match stops after this hand, or undefined if it goes on. */
export function endingOf(
  { standing, next }: Result,
  names: readonly string[],
): { why: string; rule: string } | undefined {
  if (standing.ending === "finished")
    return { why: `${next.rounds === 1 ? "一圈" : "一将"}打完了。`, rule: "match" };
  if (standing.ending !== "short") return undefined;
  const short = standing.short.map((seat) => names[seat]).join("、");
  return { why: `${short}不到最低点数 ${standing.minimum}，牌局结束。`, rule: "minimum" };
}

export function nextHandNote(result: Result, names: readonly string[]): unknown {
  const ending = endingOf(result, names);
  const { dealer, streak } = result.next;
  const next = html`下一局${names[dealer]}${streak ? "连庄" : "坐庄"}，<span class="mj-term">最低点数 ${result.standing.minimum}</span>`;
  return html`<p class="kz-note">${ending?.why ?? next}</p>`;
}

export function idleSheet(turns: number): Promise<void> {
  return openSheet(
    "还在吗？",
    html`<p>你已经连着 ${turns} 次没有动作了。牌局先停在这里等你。</p>
      <div class="kz-actions">${button("我回来了", closeSheet, { primary: true })}</div>`,
  );
}

/** The seat that chose to leave, if one did. */
export async function leavingSheet(
  people: readonly number[],
  names: readonly string[],
  penalty: number,
): Promise<number | undefined> {
  let leaver: number | undefined;
  const leave = (seat: number): unknown => {
    const agree = (): void => {
      leaver = seat;
      closeSheet();
    };
    return button(people.length > 1 ? `${names[seat]}离开` : "确定离开", agree, { primary: true });
  };
  await openSheet(
    "要离开牌桌吗？",
    html`<p>
        ${penalty ? html`这一局还没打完，现在离开要<b>罚 ${penalty} 点</b>，这一局作废。` : "现在离开不罚点。"}整场牌到此结束。
        ${penalty ? ruleLink("mahjong", "leaving") : nothing}
      </p>
      <div class="kz-actions">${button("接着打", closeSheet)}${people.map(leave)}</div>`,
  );
  return leaver;
}
