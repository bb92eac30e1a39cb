/** What the engine tells a player about the decision in hand: a hint, and which discards 听牌. */

import type { ReactiveControllerHost } from "lit";
import { engine } from "../../engine/engine";
import type { Step } from "../../engine/protocol";
import { BOT_SECONDS } from "../../ui/session";
import type { Analysis } from "./types";
import type { Action, View } from "./view";

export class Advice {
  reason?: Step;
  waitsAfter?: Record<string, string[]>;
  thinking = false;
  private view?: View;

  constructor(private readonly host: ReactiveControllerHost) {}

  async follow(view: View): Promise<void> {
    this.view = view;
    this.reason = this.waitsAfter = undefined;
    const seat = view.seats[view.seat ?? -1];
    if (!seat || !view.own?.options.some(({ type }) => type === "discard")) return;
    const sets = (concealed: boolean): string[] =>
      seat.melds.flatMap(({ kind, tiles }) =>
        (kind === "concealed_kong") === concealed ? [tiles] : [],
      );
    const reply = await engine.looseAsk<Analysis>({
      op: "mahjong.analyse",
      hand: seat.tiles,
      melds: sets(false),
      concealed_kongs: sets(true),
      rules: view.rules,
    });
    if (!reply.ok || view !== this.view) return;
    this.waitsAfter = Object.fromEntries(reply.lines.map(({ discard, waits }) => [discard, waits]));
    this.host.requestUpdate();
  }

  /** Undefined if the hand moved on meanwhile. */
  async hint(): Promise<Action | undefined> {
    const { view } = this;
    if (this.thinking) return undefined;
    this.thinking = true;
    this.host.requestUpdate();
    const reply = await engine.looseAsk<{ action: Action; reason: Step }>({
      op: "mahjong.hint",
      view,
      seconds: BOT_SECONDS,
    });
    this.thinking = false;
    this.host.requestUpdate();
    if (!reply.ok || view !== this.view) return undefined;
    this.reason = reply.reason;
    return reply.action;
  }
}
