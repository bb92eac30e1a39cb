/** The fields of an adjustment: a forfeit paid to each of the others, or any points at all. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button, choice, field, folded, stepper, type Typed } from "../ui/controls";
import type { Adjustment } from "./drafts";
import { type BookKit, type Edit, type Sitting, seatOptions } from "./kit";
import { type Fields, MAX_WORDS, type Row } from "./model";

export function blankAdjustment(kit: BookKit): Adjustment {
  return { note: "", each: kit.adjustments.step, seats: [0, 0, 0, 0], people: {} };
}

export function adjustmentOf(kit: BookKit, row: Row): Adjustment {
  const { note, seat, each, seats, people } = { ...blankAdjustment(kit), ...row };
  const pairs = Array.isArray(people) ? (people as [number, number][]) : [];
  const byPerson: Record<string, number> = {};
  for (const [person, points] of pairs) byPerson[person] = (byPerson[person] ?? 0) + points;
  const adjustment = { note, seat, each, seats, people: byPerson };
  if (kit.teams) return adjustment;
  // The form of a game without teams has a line for each person, and none for seats.
  for (const [at, [person = 0]] of row.lineup.entries()) {
    byPerson[person] = (byPerson[person] ?? 0) + Number(seats[at]);
  }
  return { ...adjustment, seats: blankAdjustment(kit).seats };
}

/** The row's own fields, or what is still to be filled in. */
export function adjustmentFields(
  type: "forfeit" | "adjust",
  { note: typed, seat, each, seats, people }: Adjustment,
  seatCount: number,
): Fields | string {
  const note = typed.trim();
  if (!note) return "先点或写一句备注。";
  if (type === "forfeit") return seat === undefined ? "先点谁赔。" : { note, seat, each };
  const pairs = Object.entries(people).map(([person, points]) => [Number(person), points || 0]);
  return {
    note,
    seats: seats.slice(0, seatCount).map((points) => points || 0),
    people: pairs.filter(([, points]) => points),
  };
}

export function noteField(kit: BookKit, { note }: Adjustment, edit: Edit<Adjustment>): unknown {
  const options = kit.adjustments.notes.map((value) => ({ value, label: value }));
  return field(
    "备注",
    html`${choice("常用备注", options, note, (next) => edit({ note: next }))}
      <input
        class="kz-input"
        aria-label="备注"
        placeholder="或者自己写"
        maxlength=${MAX_WORDS}
        .value=${live(note)}
        @input=${({ target }: Event) => edit({ note: (target as HTMLInputElement).value })}
      />`,
  );
}

export function forfeitForm(
  kit: BookKit,
  { seat, each }: Adjustment,
  edit: Edit<Adjustment>,
  sitting: Sitting,
): unknown {
  const { step } = kit.adjustments;
  const amount = stepper("赔每家", each, (next) => edit({ each: next }), { low: step, step });
  return html`${field(
    "谁赔",
    choice("谁赔", seatOptions(sitting), seat, (next) => edit({ seat: next })),
  )}
    ${field("赔每家", amount, { inline: true })}`;
}

export function freeForm(
  kit: BookKit,
  { seats, people }: Adjustment,
  edit: Edit<Adjustment>,
  sitting: Sitting,
  everyone: readonly string[],
): unknown {
  const line = (name: string, points: Typed, set: (points: Typed) => void): unknown => {
    // A phone's number pad has no minus.
    const flip = (): void => set(typeof points === "number" ? 0 - points : points);
    const range = { low: Number.MIN_SAFE_INTEGER, step: kit.adjustments.step };
    const control = html`<div class="kz-row">
      ${button("±", flip, { quiet: true, name: `${name}正负对调` })}${stepper(name, points, set, range)}
    </div>`;
    return field(html`<bdi>${name}</bdi>`, control, { inline: true });
  };
  const byPerson = everyone.map((name, person) =>
    name
      ? line(name, people[person] ?? 0, (points) =>
          edit({ people: { ...people, [person]: points } }),
        )
      : nothing,
  );
  if (!kit.teams) return byPerson;
  const byTeam = seatOptions(sitting).map(({ value, label }) =>
    line(label, seats[value] ?? 0, (points) => edit({ seats: seats.with(value, points) })),
  );
  const count = Object.values(people).filter(Boolean).length;
  return html`${byTeam} ${folded("只给个人", count ? `${count} 人` : nothing, byPerson)}`;
}
