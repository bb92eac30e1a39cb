/** What the engine was unsure of in a pasted list, and what it left out. One tap settles each. */

import { html, nothing } from "lit";
import type { Answer, Question, Skipped } from "../engine/types/roster";
import { button } from "../ui/controls";

const ASKED_AT_ONCE = 3;

export function questionAbout(index: number, questions: Question[]): Question | undefined {
  return questions.find(
    ({ at, answers }) => at <= index && index < at + (answers[0]?.names.length ?? 0),
  );
}

export function isAbout(question: Question, skipped: Skipped): boolean {
  return question.line === skipped.line && question.text === skipped.text;
}

export function openQuestions(
  questions: Question[],
  answered: (question: Question, answer: Answer) => void,
): unknown {
  const more = questions.length - ASKED_AT_ONCE;
  return html`${questions.slice(0, ASKED_AT_ONCE).map(
    (question) => html`<div class="kz-roster-question" role="group" aria-label=${question.ask}>
      <p>${question.ask}</p>
      ${question.answers.map((answer, index) =>
        button(html`${answer.label}${index ? nothing : html`<small>暂按这个</small>`}`, () =>
          answered(question, answer),
        ),
      )}
    </div>`,
  )}
  ${more > 0 ? html`<p class="kz-note">后面还有 ${more} 处要问。</p>` : nothing}`;
}

/** A line that is being asked about is not listed as well. */
export function leftOut(
  skipped: Skipped[],
  questions: Question[],
  restore: (line: Skipped) => void,
): unknown {
  const asked = questions.slice(0, ASKED_AT_ONCE);
  const lines = skipped.filter((line) => !asked.some((question) => isAbout(question, line)));
  if (!lines.length) return nothing;
  return html`<div class="kz-roster-skipped">
    <p>这 ${lines.length} 处没算进名单</p>
    <ul>
      ${lines.map(
        (line) => html`<li>
          <span>${line.text}</span><small>${line.why}</small>
          ${button("加回", () => restore(line), { quiet: true, name: `加回${line.text}` })}
        </li>`,
      )}
    </ul>
  </div>`;
}
