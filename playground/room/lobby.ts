/** A room before its match: the way in, the seats, the terms, and who is ready. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { handsSoFar } from "../table/scores";
import { button, chip } from "../ui/controls";
import { refusal } from "../ui/verdict";
import type { Context } from "./context";
import { historyOf } from "./history";
import type { Invitation } from "./invite";
import { leaveButton } from "./menu";
import { seating, USUAL_LEVEL } from "./people";
import { phraseButton } from "./phrases";
import { roomSettings, type Terms } from "./terms";

function startButton<G extends GameName>({ kit, frame, order }: Context<G>, terms: Terms): unknown {
  const empty = frame.seats.flatMap(({ people }, seat) => (people.length ? [] : seat));
  const start = (type: "start" | "teach") => async (): Promise<void> => {
    await Promise.all(empty.map((seat) => order({ type: "bot", seat, level: USUAL_LEVEL })));
    void order({ type });
  };
  const begin = empty.length ? `电脑补位，${kit.form.begin}` : kit.form.begin;
  const disabled = Boolean(terms.refusal);
  const teach = frame.room.party && !frame.room.previous;
  return html`${button(begin, start("start"), { primary: !teach, disabled })}
    ${teach ? button("先讲一分钟规则", start("teach"), { primary: true, disabled }) : nothing}`;
}

function readiness<G extends GameName>({ frame, owns }: Context<G>): string {
  const { members, owner } = frame.room;
  if (!owns) return `等${members.find(({ member }) => member === owner)?.name ?? "房主"}开始。`;
  const others = members.filter(({ member, person }) => person !== null && member !== owner);
  const ready = others.filter((each) => each.ready).length;
  if (!others.length) return "把链接或房号发给朋友，他们一进来就入座。";
  return ready === others.length
    ? "大家都准备好了。"
    : `${others.length} 位朋友入座，${ready} 位准备好了。`;
}

function lastMatch<G extends GameName>({ kit, frame, link, sheet }: Context<G>): unknown {
  const open = (): void => {
    const hands = handsSoFar(kit, historyOf(kit.game, link, true));
    sheet("上一场", () => hands);
  };
  return frame.room.previous ? button("上一场", open) : nothing;
}

export function lobby<G extends GameName>(
  context: Context<G>,
  invitation: Invitation,
  terms: Terms,
): unknown {
  const { kit, me, owns, order } = context;
  const ready = Boolean(me?.ready);
  const myPart = owns
    ? startButton(context, terms)
    : me?.person === null
      ? nothing
      : chip(ready ? "准备好了" : "准备", ready, () => order({ type: "ready", on: !ready }));
  return html`<div class="${kit.felt} kz-lobby kz-room-lobby" data-game=${kit.game} data-screen="lobby">
    <div class="kz-form">
      ${invitation.render(context)} ${seating(context)} ${terms.render(context)} ${roomSettings(context)}
      <div class="kz-actions">${leaveButton(context)}${lastMatch(context)}${phraseButton(context)}</div>
      <div class="kz-lobby-foot">
        ${terms.refusal ? refusal(kit.game, terms.refusal) : html`<p class="kz-note" role="status">${readiness(context)}</p>`}
        <div class="kz-actions">${myPart}</div>
      </div>
    </div>
  </div>`;
}
