/** The view for a second window. It is drawn from the report alone, which holds no secret. */
import { html, nothing } from "lit";
import { button } from "../../../ui/controls";
import { callBox, roundLine, seas } from "./board";
import { named } from "./cast";
import type { HostDesk } from "./desk";
import { checkLine, findings, result } from "./ending";
import { openingLine } from "./opening";
import { teamSheet } from "./people";

function content({ evening, scene, totals }: HostDesk): unknown {
  if (!scene) {
    return evening.at === "teams" && evening.seating
      ? html`<h2 class="kz-host-line">找到自己的组，照编号顺时针坐</h2>${teamSheet(named(evening, evening.seating))}`
      : html`<h2 class="kz-host-line">等主持人开局</h2>
          <p class="kz-note">这个窗口跟着同一个浏览器里的主持台走。</p>`;
  }
  switch (scene.report.stage) {
    case "fire":
      return html`${roundLine(scene)}${callBox(scene, evening.aim)}${seas(scene, evening.aim)}`;
    case "slips":
    case "check":
      return html`${checkLine(scene)}${findings(scene.report)}${seas(scene)}`;
    case "over":
      return html`<div class="kz-host-page">${result(scene, totals)}${findings(scene.report)}</div>
        ${seas(scene)}`;
    default:
      return html`${openingLine(scene)}${teamSheet(scene.game)}`;
  }
}

export function bigScreen(desk: HostDesk): unknown {
  const { at } = desk.evening;
  const fill = (): unknown => document.documentElement.requestFullscreen().catch(() => undefined);
  return html`<div class="kz-felt kz-waters kz-host-table" data-big data-onlooker
    data-stage=${desk.scene?.report.stage ?? nothing}>
    <div class="kz-table-tools">
      <small>打潜艇${typeof at === "number" ? ` · 第 ${at + 1} 局` : ""}</small>
      ${document.fullscreenEnabled ? button("全屏", fill, { quiet: true }) : nothing}
    </div>
    ${content(desk)}
  </div>`;
}
