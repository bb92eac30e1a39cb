/** What a room's owner can do to keep the evening moving. */
import { html, nothing } from "lit";
import type { Awaited } from "../../../engine/types/server";
import { guestAt } from "../../../room/context";
import { button } from "../../../ui/controls";
import { confirmSheet } from "../../../ui/sheet";
import type { Programme } from "../show/programme";
import { partyOf, type Room } from "./programme";

/** Those now asked who have no phone, or whose phone is not connected. */
export function helpless(room: Room): (Awaited & { name: string; phoneless: boolean })[] {
  return partyOf(room).awaited.flatMap((awaited) => {
    const guest = guestAt(room.frame, awaited.person);
    return room.owns && guest && !guest.signal
      ? { ...awaited, ...guest, person: awaited.person }
      : [];
  });
}

export function hostButtons(room: Room, { lesson, briefing }: Programme): unknown {
  const { frame, owns, order } = room;
  const { paused, awaited } = partyOf(room);
  if (!owns || !frame.view) return nothing;
  const asks = awaited.map(({ person, ask }): [number, number] => [person, ask]);
  const end = async (): Promise<void> => {
    if (await confirmSheet("散场", "不再打下一局，大家一起看颁奖。", "散场"))
      void order({ type: "end" });
  };
  const next =
    frame.phase === "settled"
      ? button("散场", end)
      : lesson || briefing
        ? button(lesson ? "都会了" : "接着打", () => order({ type: "hurry" }))
        : button("跳过", () => order({ type: "skip", asks }), {
            disabled: !asks.length,
            name: "跳过，让电脑替这一步",
          });
  return html`${button(paused ? "继续" : "暂停", () => order({ type: "pause", on: !paused }), { primary: paused })}${next}`;
}
