/** What every table shows around its game. */
import { html, type TemplateResult } from "lit";
import type { GameName } from "../engine/protocol";
import { button, choice, field } from "./controls";
import { pageUrl } from "./links";
import { PERSON, type Player } from "./session";

/** Hides the table while the phone changes hands. */
export function coverScreen(
  name: unknown,
  purpose: string,
  uncover: () => unknown,
): TemplateResult {
  return html`<div class="kz-cover" role="status">
    <p>请把手机交给</p>
    <p class="kz-cover-name">${name}</p>
    <p>${purpose}其他人别看。</p>
    ${button("拿到了，继续", uncover, { primary: true })}
  </div>`;
}

export const LEVEL_NAMES = ["新手", "熟手", "高手"];

/** Who sits in each seat: a person, or a bot of one of the game's `levels`. */
export function playerFields(
  seats: readonly { name: string; label?: unknown }[],
  players: readonly Player[],
  change: (players: Player[]) => void,
  levels: 1 | 2 | 3 = 3,
): unknown {
  const bots = levels === 1 ? ["电脑"] : LEVEL_NAMES.slice(0, levels);
  const options = ["真人", ...bots].map((label, at) => ({ value: (PERSON + at) as Player, label }));
  const fields = seats.map(({ name, label }, seat) => {
    const set = (player: Player): void =>
      change(players.map((old, at) => (at === seat ? player : old)));
    return field(label ?? name, choice<Player>(name, options, players[seat], set), {
      inline: true,
    });
  });
  if (levels === 1) return fields;
  return html`${fields}<p class="kz-note">${bots.join("、")}都是电脑。几位真人就传着这部手机玩。</p>`;
}

/** Opens the finished game that the table has stored. */
export function replayLink(game: GameName): TemplateResult {
  return html`<a class="kz-button" href=${pageUrl(`${game}/learn/?replay=table`)}>复盘</a>`;
}
