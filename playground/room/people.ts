/** Who is in a room and where, and what the owner can do about each. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import type { Guest, Message } from "../engine/types/server";
import type { Sitter } from "../engine/types/table";
import { LEVEL_NAMES, sitters } from "../table/places";
import { button, choice, field } from "../ui/controls";
import { closeSheet, confirmSheet } from "../ui/sheet";
import { type Context, guestAt } from "./context";
import { nameForm } from "./name-form";
import { partyTools, teamHeading } from "./party";
import { keepName } from "./passes";
import { signalIcon } from "./signal";

const LEVELS = [1, 2, 3] as const;
export const USUAL_LEVEL = 2;

function closing<G extends GameName>({ order }: Context<G>, message: Message): () => void {
  return () => {
    closeSheet();
    void order(message);
  };
}

function seatChoice<G extends GameName>(context: Context<G>, guest: Guest): unknown {
  const { kit, frame, owns } = context;
  const now = frame.seats.findIndex(({ people }) => people.some((p) => p.person === guest.person));
  const seats = kit.form.seats(frame.rules).map(({ name }, value) => ({ value, label: name }));
  const move = (seat: number | null): void =>
    closing(context, { type: "sit", seat, member: owns ? guest.member : null })();
  const options = [...seats, { value: null, label: "旁观" }];
  return field("座位", choice("座位", options, now < 0 ? null : now, move));
}

/** Places whose person is gone, and between hands a bot's. */
function placesToGive<G extends GameName>(context: Context<G>, guest: Guest): unknown {
  const { frame } = context;
  const free = sitters(frame).filter(({ person, level }) =>
    level ? frame.phase === "settled" : !guestAt(frame, person)?.signal,
  );
  if (guest.person !== null || !free.length) return nothing;
  const ways = free.map(({ person, name }) =>
    button(`接${name}的位子`, closing(context, { type: "give", member: guest.member, person })),
  );
  return field("安排入座", html`<div class="kz-actions">${ways}</div>`, {
    help: "分数跟着位子走。换了手机或浏览器的人，这样回到原位。",
  });
}

function guestSheet<G extends GameName>(context: Context<G>, member: number): unknown {
  const { frame, me, owns, order } = context;
  const guest = frame.room.members.find((each) => each.member === member);
  if (!guest) return html`<p>这个人已经不在房间里了。</p>`;
  const rename = async (name: string): Promise<void> => {
    closeSheet();
    if (await order({ type: "rename", name })) keepName(name);
  };
  const remove = async (): Promise<void> => {
    const words = `${guest.name}会离开房间。不想让人再进来，可以锁上房间。`;
    if (await confirmSheet("请出房间吗？", words, "请出去")) void order({ type: "remove", member });
  };
  const auto = sitters(frame).find(({ person }) => person === guest.person)?.auto;
  const waitedFor = !guest.signal && !guest.phoneless && auto === false && frame.view;
  const movable = frame.phase === "lobby" || (frame.room.party && frame.phase === "settled");
  return html`${movable ? seatChoice(context, guest) : nothing}
    ${owns ? placesToGive(context, guest) : nothing}
    ${
      member === me?.member
        ? nameForm(guest.name, "改名", rename)
        : html`<div class="kz-actions">
            ${waitedFor ? button("不等了，电脑代打", closing(context, { type: "cover", member })) : nothing}
            ${button("请出房间", remove)}
          </div>`
    }`;
}

function botSheet<G extends GameName>(context: Context<G>, seat: number, bot: Sitter): unknown {
  const { about, order } = context;
  const levels = LEVELS.slice(0, about?.top_level).map((value) => ({
    value,
    label: LEVEL_NAMES[value - 1],
  }));
  const change = (level: Sitter["level"]): void => {
    closing(context, { type: "bot", seat, level: null })();
    void order({ type: "bot", seat, level });
  };
  return html`${field("水平", choice("水平", levels, bot.level, change))}
    ${button("撤掉电脑", closing(context, { type: "bot", seat, level: null }))}`;
}

function personChip(name: string, marks: unknown, mine: boolean, open?: () => void): unknown {
  const inside = html`<bdi>${name}</bdi>${marks}`;
  return open
    ? html`<button type="button" class="kz-person" ?data-mine=${mine} @click=${open}>${inside}</button>`
    : html`<span class="kz-person">${inside}</span>`;
}

function guestChip<G extends GameName>(context: Context<G>, guest: Guest, name: string): unknown {
  const { frame, me, owns, sheet } = context;
  const mine = guest.member === me?.member;
  const owner = guest.member === frame.room.owner;
  const ready = frame.phase === "lobby" && guest.ready && !owner;
  const marks = html`${mine ? html`<small>我</small>` : nothing}${owner ? html`<small>房主</small>` : nothing}
    ${ready ? html`<small data-ready>准备好了</small>` : nothing}${guest.phoneless ? html`<small>没带手机</small>` : signalIcon(guest.signal)}`;
  const open = (): void => sheet(name, (now) => guestSheet(now, guest.member));
  return personChip(name, marks, mine, mine || owns ? open : undefined);
}

function sitterChip<G extends GameName>(context: Context<G>, seat: number, who: Sitter): unknown {
  const { frame, owns, sheet } = context;
  const guest = guestAt(frame, who.person);
  if (guest) return guestChip(context, guest, who.name);
  const open = (): void => sheet(who.name, (now) => botSheet(now, seat, who));
  const marks = html`<small>${who.level ? "电脑" : "已离开，电脑代打"}</small>`;
  return personChip(who.name, marks, false, owns && frame.phase === "lobby" ? open : undefined);
}

function vacancy<G extends GameName>(context: Context<G>, seat: number, name: string): unknown {
  const { frame, owns, order } = context;
  const taken = frame.seats[seat]?.people.length ?? 0;
  if (frame.phase !== "lobby" || taken >= frame.room.capacity) return nothing;
  const sit = (): unknown => order({ type: "sit", seat });
  const addBot = (): unknown => order({ type: "bot", seat, level: USUAL_LEVEL });
  return html`<span class="kz-vacancy">
    ${frame.seat === seat ? nothing : button("坐这里", sit, { quiet: true, name: `${name}：坐这里` })}
    ${owns ? button("加电脑", addBot, { quiet: true, name: `给${name}加电脑` }) : nothing}
  </span>`;
}

export function seating<G extends GameName>(context: Context<G>): unknown {
  const { kit, frame } = context;
  const rows = kit.form.seats(frame.rules).map(
    ({ name, label }, seat) => html`<li aria-label=${name}>
      <b>${teamHeading(context, seat, label ?? name)}</b>
      <div>${frame.seats[seat]?.people.map((who) => sitterChip(context, seat, who))}${vacancy(context, seat, name)}</div>
    </li>`,
  );
  const watching = frame.room.members
    .filter(({ person, signal, phoneless }) => person === null && (signal || phoneless))
    .map((guest) => guestChip(context, guest, guest.name));
  return html`<ul class="kz-seating" aria-label="座位" ?data-teams=${frame.room.capacity > 1}>
    ${rows}${watching.length ? html`<li aria-label="旁观"><b>旁观</b><div>${watching}</div></li>` : nothing}
  </ul>${partyTools(context)}`;
}
