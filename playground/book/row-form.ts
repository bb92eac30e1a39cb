/** Writing or changing one row, with its result shown before it is stored. */

import { html, nothing } from "lit";
import { engine } from "../engine/engine";
import type { Op, Outcome, Reply, Request } from "../engine/protocol";
import type { Before, Line } from "../engine/types/book";
import type { Preview } from "../engine/types/calls";
import { button, choice, folded } from "../ui/controls";
import { refusal, signed, steps } from "../ui/verdict";
import {
  adjustmentFields,
  adjustmentOf,
  blankAdjustment,
  forfeitForm,
  freeForm,
  noteField,
} from "./adjustment";
import type { Adjustment, RowDraft } from "./drafts";
import { type BookKit, columnTag, type Sitting } from "./kit";
import { type Change, type Fields, newId, type Row } from "./model";
import { caughtUp, reseated } from "./reseat";
import {
  type BookDesk,
  backButton,
  formFields,
  heading,
  type Problem,
  type Screen,
  type Shown,
  thumbBar,
} from "./screen";
import { seatingHelp, seatingRows } from "./seating";

interface Questions {
  standing: Request<"book.situation">;
  /** None until the row is filled in. */
  preview?: Request<"book.preview">;
}

interface Answer<O extends Op> {
  question: string;
  outcome: Outcome<Reply<O>>;
}

function answerTo<O extends Op>(
  request?: Request<O>,
  answer?: Answer<O>,
): Outcome<Reply<O>> | undefined {
  return answer && answer.question === JSON.stringify(request) ? answer.outcome : undefined;
}

async function renewed<O extends Op>(
  request?: Request<O>,
  answer?: Answer<O>,
): Promise<Answer<O> | undefined> {
  const known = answerTo(request, answer);
  if (!request || known?.ok || (known && !known.error.stopped)) return answer;
  return { question: JSON.stringify(request), outcome: await engine.ask<O>(request) };
}

export function newRowDraft(kit: BookKit, { book, ledger }: Shown, type: Row["type"]): RowDraft {
  return {
    form: "row",
    token: newId(),
    label: type === "hand" ? ledger.next.label : "调整",
    type,
    lineup: book.lineup,
    hand: kit.blank(book),
    adjustment: blankAdjustment(kit),
    carry: ledger.next.carry,
  };
}

export function pastRowDraft(
  kit: BookKit,
  shown: Shown,
  { id, label, before }: Pick<Line, "id" | "label" | "before">,
): RowDraft {
  const { rows } = shown.book;
  const index = rows.findIndex((row) => row.id === id);
  const row = rows[index] as Row;
  const blank = newRowDraft(kit, shown, row.type);
  return {
    ...blank,
    id,
    // Should another tab delete the row meanwhile, it goes back where it was.
    ahead_of: rows[index + 1]?.id,
    label,
    before,
    lineup: row.lineup,
    hand: row.type === "hand" ? kit.fromHand(row.hand as Fields) : blank.hand,
    adjustment: adjustmentOf(kit, row),
    carry: { ...before.carry, ...(row.carry as Fields) },
  };
}

export class RowForm implements Screen {
  /** The engine's last answers, each with the question that it answers and no other. */
  private standing?: Answer<"book.situation">;
  private preview?: Answer<"book.preview">;
  private wanted?: Questions;
  private waiting = false;
  saving = false;
  private problem?: Problem;

  constructor(
    private readonly desk: BookDesk,
    public draft: RowDraft,
  ) {}

  private edit(changes: Partial<RowDraft>): void {
    this.draft = { ...this.draft, ...changes };
    this.problem = undefined;
    this.desk.keep(this.draft);
    this.desk.redraw();
  }

  private sitting({ book, ledger }: Shown): Sitting {
    const { lineup } = this.draft;
    const names = lineup.map(
      ([person = 0], seat) => this.desk.kit.teams?.[seat]?.name ?? ledger.names[person] ?? "",
    );
    return { lineup, names, rules: book.rules };
  }

  /** The row, or what is still to be filled in. */
  private row(shown: Shown): Row | string {
    const { token, id = token, type, lineup, hand, adjustment, carry } = this.draft;
    if (type === "reset") return { id, type, lineup, carry };
    const made =
      type === "hand"
        ? this.desk.kit.toHand(hand, this.sitting(shown))
        : adjustmentFields(type, adjustment, shown.book.lineup.length);
    if (typeof made === "string") return made;
    return { id, type, lineup, ...(type === "hand" ? { hand: made } : made) };
  }

  /** Another tab may have changed the rows ahead of this one since its form was opened. */
  private before({ ledger }: Shown): Before {
    const { id, ahead_of, before, opening } = this.draft;
    if (!before) return ledger.next.before;
    if (opening) return { carry: opening, lineup: null };
    return ledger.lines.find((line) => line.id === (id ?? ahead_of))?.before ?? before;
  }

  /** About this row alone, so that a long book answers as fast as a short one. */
  private questions(shown: Shown): Questions {
    const about = { book: { ...shown.book, rows: [] }, before: this.before(shown) };
    const row = this.row(shown);
    return {
      standing: { op: "book.situation", ...about, lineup: this.draft.lineup },
      preview: typeof row === "string" ? undefined : { op: "book.preview", ...about, row },
    };
  }

  /** One round at a time: taps made meanwhile are answered together when it returns. */
  private async judge(questions: Questions): Promise<void> {
    if (JSON.stringify(questions) === JSON.stringify(this.wanted)) return;
    this.wanted = questions;
    if (this.waiting) return;
    this.waiting = true;
    for (let asked: Questions | undefined; asked !== this.wanted; ) {
      asked = this.wanted;
      [this.standing, this.preview] = await Promise.all([
        renewed(asked.standing, this.standing),
        renewed(asked.preview, this.preview),
      ]);
    }
    this.waiting = false;
    this.desk.redraw();
  }

  private label({ ledger }: Shown): string {
    const { before, type, label } = this.draft;
    return !before && type === "hand" ? ledger.next.label : label;
  }

  /** Closes the form unless the attempt is refused. */
  private async submit(attempt: () => Promise<Problem | undefined>): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    this.problem = undefined;
    this.desk.redraw();
    this.problem = await attempt();
    this.saving = false;
    if (!this.problem && this.desk.isShowing(this)) this.desk.show();
    else this.desk.redraw();
  }

  private async put(shown: Shown): Promise<Problem | undefined> {
    const { token, id, ahead_of, before, opening, lineup } = this.draft;
    const row = this.row(shown);
    if (typeof row === "string") return { message: row };
    // The whole book would only flag some of what a row on its own is refused for.
    this.preview = await renewed(this.questions(shown).preview, this.preview);
    if (this.preview?.outcome.ok === false) return this.preview.outcome.error;
    if (!this.desk.isShowing(this)) return undefined;
    if (!before && shown.ledger.page) void shown.open.turnTo(0);
    const changes: Change[] = [{ type: "put", row, ahead_of }];
    if (opening && row.type === "hand") {
      const reset: Row = { id: newId(), type: "reset", lineup, carry: opening };
      changes.push({ type: "put", row: reset, ahead_of: row.id });
    }
    const verb = id ? "改" : before ? "补记" : "记下";
    return shown.open.commit(verb + this.label(shown), () => changes, token);
  }

  private fields(shown: Shown): unknown {
    const { kit } = this.desk;
    const { type, hand, adjustment, carry } = this.draft;
    const sitting = this.sitting(shown);
    if (type === "hand") {
      const edit = (changes: Fields): void =>
        this.edit({ hand: { ...this.draft.hand, ...changes } });
      return kit.handFields(hand, edit, sitting);
    }
    const kinds = [
      { value: "forfeit", label: "赔给各家" },
      { value: "adjust", label: "加分扣分" },
      { value: "reset", label: kit.resetName },
    ] as const;
    const edit = (changes: Partial<Adjustment>): void =>
      this.edit({ adjustment: { ...adjustment, ...changes } });
    const form = {
      forfeit: () => forfeitForm(kit, adjustment, edit, sitting),
      adjust: () => freeForm(kit, adjustment, edit, sitting, shown.ledger.names),
      reset: () =>
        kit.carryFields(
          carry,
          (changes) => this.edit({ carry: { ...carry, ...changes } }),
          sitting,
        ),
    }[type]();
    return html`${choice("怎么调整", kinds, type, (next) => this.edit({ type: next }))}
      ${type === "reset" ? nothing : noteField(kit, adjustment, edit)} ${form}`;
  }

  /** For a row in the past, or one whose people have since changed places in another tab. */
  private pastFields(shown: Shown): unknown {
    const { desk, draft } = this;
    const { token, id, before, lineup, ownLineup } = draft;
    if (!before && !ownLineup) return nothing;
    const rows = seatingRows(desk.kit, shown.ledger.names, lineup, (change) =>
      this.edit(reseated(desk.kit, this.draft, change(this.draft.lineup))),
    );
    const present = desk.kit.teams
      ? `${lineup.flat().length} 人`
      : this.sitting(shown).names.join("、");
    const insert = (): void =>
      desk.fillIn({
        ...newRowDraft(desk.kit, shown, "hand"),
        label: "漏掉的一局",
        ahead_of: id,
        before,
        lineup,
      });
    const remove = (row: string) => () =>
      this.submit(() =>
        shown.open.commit(`删除${draft.label}`, () => [{ type: "remove", id: row }], token),
      );
    return html`${folded("谁在场", present, html`<p class="kz-note">${seatingHelp(this.desk.keeper, shown.book.lineup)}${desk.kit.teams ? "" : "换位子，输赢跟着人走；没上场的人坐进来，就顶替那人的输赢。"}</p>${rows}`)}
      ${id ? html`<div class="kz-actions">${button("在前面补一局", insert)}${button("删除这一行", remove(id))}</div>` : nothing}`;
  }

  private news(shown: Shown, preview: Outcome<Preview> | undefined): unknown {
    const { kit } = this.desk;
    const problem = this.problem ?? (preview?.ok === false ? preview.error : undefined);
    if (problem) return refusal(kit.game, problem);
    const row = this.row(shown);
    if (typeof row === "string" || !preview?.ok) {
      return html`<p class="kz-book-news">${typeof row === "string" ? row : "…"}</p>`;
    }
    const byTeam = [...preview.seats.entries()].filter(([, points]) => points !== null);
    const teams = kit.teams && byTeam.length > 0;
    const gains = (teams ? byTeam : preview.people).map(([key, points]) => {
      const name = shown.ledger.names[key] ?? "";
      const tag = teams ? columnTag(kit, { key, name }) : html`<bdi>${name}</bdi>`;
      return html`<span>${tag}${signed(points ?? 0)}</span>`;
    });
    return html`<p class="kz-book-news" data-gains=${gains.length || nothing}>${gains.length ? gains : preview.summary}</p>`;
  }

  private reasons(stale: boolean): unknown {
    const preview = this.preview?.outcome;
    if (!preview?.ok || (!preview.steps.length && !preview.warning)) return nothing;
    return html`<div class="kz-panel" ?data-stale=${stale}>
      <h3>${preview.warning ?? preview.summary}</h3>
      ${steps(this.desk.kit.game, preview.steps)}
    </div>`;
  }

  render(shown: Shown): unknown {
    this.draft = caughtUp(this.desk.kit, this.draft, shown.book);
    const { desk, draft } = this;
    const questions = this.questions(shown);
    void this.judge(questions);
    const preview = answerTo(questions.preview, this.preview);
    const standing = answerTo(questions.standing, this.standing);
    const situation = standing?.ok ? standing.situation : undefined;
    const hand = draft.type === "hand";
    const stage = hand && situation?.stage ? ` · ${situation.stage}` : "";
    const detail = hand ? (situation?.steps[0]?.text ?? "…") : "只加减分数，不算一局。";
    return html`<div class="kz-book-page" ?data-waiting=${this.waiting}>
      ${heading((draft.id ? "改" : "") + this.label(shown) + stage, draft.type === "reset" ? "从下一局起照这里的算。" : detail)}
      ${formFields(this.saving, [this.fields(shown), this.pastFields(shown)])}
      ${questions.preview ? this.reasons(!preview) : nothing}
      ${thumbBar(html`<div aria-live="polite">${this.news(shown, preview)}</div>`, [
        backButton(desk),
        button(draft.id ? "保存" : "记下", () => this.submit(() => this.put(shown)), {
          primary: true,
        }),
      ])}
    </div>`;
  }
}
