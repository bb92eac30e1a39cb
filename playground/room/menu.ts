/** A room's menu during a match: its people, its scores, its terms and the ways out. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { handsSoFar } from "../table/scores";
import { button, folded } from "../ui/controls";
import { confirmSheet } from "../ui/sheet";
import { ruleLink } from "../ui/verdict";
import { spaced } from "./code";
import type { Context } from "./context";
import { historyOf } from "./history";
import type { Invitation } from "./invite";
import { seating } from "./people";
import { roomSettings, type Terms } from "./terms";

function cost<G extends GameName>({ kit, frame: { penalty, seat } }: Context<G>): unknown {
  return penalty && seat !== null
    ? html`<b>${penalty.text}</b> ${ruleLink(kit.game, penalty.rule)} `
    : nothing;
}

export function leaveButton<G extends GameName>(context: Context<G>): unknown {
  const { frame, order } = context;
  const leave = async (): Promise<void> => {
    const words =
      frame.view && frame.seat !== null
        ? "你的位子交给电脑，其他人接着打。"
        : frame.kept || frame.room.previous
          ? "想留下成绩，请先存成记分簿。"
          : "想回来，再点一次链接就行。";
    if (await confirmSheet("离开房间吗？", html`${cost(context)}${words}`, "离开"))
      void order({ type: "leave" });
  };
  return button("离开房间", leave);
}

function endButton<G extends GameName>(context: Context<G>): unknown {
  const { frame, owns, order } = context;
  const end = async (): Promise<void> => {
    const words = `${frame.phase === "playing" ? "没打完的这一局作废。" : ""}结束后大家看总成绩，打完的各局还能复盘。`;
    if (await confirmSheet("结束这一场吗？", html`${cost(context)}${words}`, "确定结束"))
      void order({ type: "end" });
  };
  return owns && frame.view ? button("结束这一场", end) : nothing;
}

export function openRoomMenu<G extends GameName>(
  { kit, code, link, frame, sheet }: Context<G>,
  invitation: Invitation,
  terms: Terms,
  soundFields: () => unknown,
): void {
  const hands = handsSoFar(kit, historyOf(kit.game, link));
  sheet(
    `房间 ${spaced(code)}`,
    (now) => html`${seating(now)}
      <div>
        ${folded("各局分数", frame.kept ? `打完 ${frame.kept} 局，可以复盘` : "", hands)}
        ${folded("邀请朋友", "进来可以旁观", invitation.render(now))}
        ${folded("本桌规则", "", terms.render(now))} ${roomSettings(now)}
        ${folded("声音", "", soundFields())}
      </div>
      ${kit.help}
      <div class="kz-actions">${leaveButton(now)}${endButton(now)}</div>`,
  );
}
