/** A game of teams may bring its own screens to a room. The teams are the room's to arrange. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import type { Message } from "../engine/types/server";
import type { Host } from "../table/kit";
import type { Settings } from "../table/settings";
import { button } from "../ui/controls";
import { closeSheet } from "../ui/sheet";
import type { Context } from "./context";
import type { Invitation } from "./invite";
import { nameForm } from "./name-form";
import { screenUrl } from "./opening";

export interface Party<G extends GameName> {
  /** The big screen, from the lobby on. */
  screen(context: Context<G>, invitation: Invitation): unknown;
  /** A person's phone once the match has begun. `tools` are the room's own buttons. */
  phone(context: Context<G>, tools: unknown): unknown;
}
export type PartyMaker<G extends GameName> = new (host: Host, settings: () => Settings) => Party<G>;

function askName<G extends GameName>(
  { sheet, order }: Context<G>,
  title: string,
  help: string,
  message: (name: string) => Message,
): void {
  const done = (name: string): void => {
    closeSheet();
    void order(message(name));
  };
  sheet(title, () => html`${nameForm("", "好了", done, "名字")}<p class="kz-note">${help}</p>`);
}

/** `usual` heads a seat with no name of its own. A team's people and the owner can give it one. */
export function teamHeading<G extends GameName>(
  context: Context<G>,
  seat: number,
  usual: unknown,
): unknown {
  const { frame, owns } = context;
  const name = frame.room.party?.teams[seat];
  if (name === undefined) return usual;
  const rename = (): void =>
    askName(context, "起个队名", "最多 8 个字。不填就用花色。", (name) => ({
      type: "name_team",
      seat,
      name,
    }));
  const own = name === frame.seats[seat]?.name ? usual : html`<bdi>${name}</bdi>`;
  const may = owns || frame.seat === seat;
  return html`${own}${may ? button("改队名", rename, { quiet: true, name: `给${name}改队名` }) : nothing}`;
}

export function partyTools<G extends GameName>(context: Context<G>): unknown {
  const { frame, code, owns, order } = context;
  const { party, capacity, policy } = frame.room;
  if (!party || !owns) return nothing;
  const add = (): void =>
    askName(context, "谁没带手机？", "轮到这位的时候，在你的手机上点。", (name) => ({
      type: "add",
      name,
    }));
  const short = frame.seats.some(({ people }) => people.length && people.length < capacity);
  return html`<div class="kz-actions kz-party-tools">
      ${frame.phase === "lobby" ? button("按人数抽签分组", () => order({ type: "deal" })) : nothing}
      ${button("有人没带手机", add)}
      <a class="kz-button" href=${screenUrl(code)} target="_blank">打开大屏</a>
    </div>
    <p class="kz-note">
      ${short ? "人少的组有人一个顶俩，也可以加电脑。" : nothing}
      ${party.screen ? "大屏已经连上。" : "在电视或电脑上打开这个房间，点“当大屏用”，全场一起看。"}
      ${policy.locked && !party.screen ? "房间锁着，只有这台设备能开大屏；别的设备要先开锁。" : nothing}
    </p>`;
}
