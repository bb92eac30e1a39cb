/** While a shared phone changes hands. It says only what the frame's `handover` does. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { button } from "../ui/controls";
import type { Command, Frame } from "./link";
import { nameOf } from "./places";

export function cover<G extends GameName>(
  frame: Frame<G>,
  duty: string,
  send: (command: Command<G>) => unknown,
): unknown {
  if (!frame.handover) return undefined;
  const { to, may_claim } = frame.handover;
  const name = to === null ? "" : html`<b><bdi>${nameOf(frame, to)}</bdi></b>`;
  const take = (person: number) => (): unknown => send({ type: "take", person });
  if (!may_claim) {
    return html`<div class="kz-handover" role="status">
      <p>请把手机交给${name}<small>${duty}，其他人别看</small></p>
      ${to === null ? nothing : button("拿到了，继续", take(to), { primary: true })}
    </div>`;
  }
  const others = may_claim.filter((person) => person !== to);
  const wanting = others.map((person) =>
    button(html`<bdi>${nameOf(frame, person)}</bdi>`, take(person), {
      name: `${nameOf(frame, person)}要看牌`,
    }),
  );
  const onward = to === null ? "没人要，继续" : html`${others.length ? "没人要，" : ""}交给${name}`;
  return html`<div class="kz-handover" role="status" data-offer>
    ${others.length ? html`<div class="kz-wanting"><span>谁要这张？</span>${wanting}</div>` : nothing}
    ${button(onward, () => send({ type: "go_on" }), { primary: true })}
  </div>`;
}
