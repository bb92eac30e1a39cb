/** What a room adds to the table that every game has. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import type { Place } from "../table/kit";
import { placesOf, sitters } from "../table/places";
import { playEffect } from "../table/sound";
import { button } from "../ui/controls";
import { type Context, guestAt } from "./context";
import type { RoomFrame } from "./remote-link";
import { signalIcon } from "./signal";

const BUZZ_MS = 60;

/** A team shows its weakest signal. */
export function placesWithSignals<G extends GameName>({ frame, link }: Context<G>): Place[] {
  return placesOf(frame).map((place, seat) => {
    const people = frame.seats[seat]?.people.filter(({ level }) => !level) ?? [];
    const bars = people.map(({ person }) =>
      person === frame.person && !link.connected ? 0 : (guestAt(frame, person)?.signal ?? 0),
    );
    return bars.length ? { ...place, badge: signalIcon(Math.min(...bars)) } : place;
  });
}

/** A chance to claim only buzzes, since a sound would tell friends in the same room. */
export function cueTurn<G extends GameName>(
  frame: RoomFrame<G>,
  last: RoomFrame<G> | undefined,
  aloud: boolean,
): void {
  if (!frame.ask || frame.ask.id === last?.ask?.id) return;
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  const known = sitters(frame).some(({ person, awaited }) => person === frame.person && awaited);
  if (aloud && known) playEffect("turn");
}

/** Under a settlement. */
export function onward<G extends GameName>(context: Context<G>, label: unknown): unknown {
  const { frame, owns, order } = context;
  const awaited = sitters(frame).filter((each) => each.awaited);
  const mine = awaited.some(({ person }) => person === frame.person);
  const next = (): unknown => order({ type: "next" });
  if (mine || (!awaited.length && (owns || frame.person !== null)))
    return html`<div class="kz-actions">${button(label, next, { primary: true })}</div>`;
  const names =
    awaited.length > 3 ? ` ${awaited.length} 个人` : awaited.map(({ name }) => name).join("、");
  return html`<div class="kz-actions kz-awaiting">
    <p role="status">等${names || "房主"}…</p>
    ${owns ? button("不等了", () => order({ type: "start" })) : nothing}
  </div>`;
}

/** Under the standings. */
export function again<G extends GameName>({ owns, order }: Context<G>): unknown {
  const ask = (): unknown => order(owns ? { type: "again" } : { type: "say", phrase: "again" });
  return button(owns ? "再来一局" : "叫房主再来一局", ask, { primary: true });
}
