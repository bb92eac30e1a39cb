/** Makes a rules page follow the rules in use: its wording, and a note under each changed rule. */
import { html, render } from "lit";
import { engine } from "../engine/engine";
import type { Outcome, Step } from "../engine/protocol";
import { activeHouseRules, type RulesChoice, rulesInUse } from "../ui/house-rules";
import { rulesName, sameRules } from "../ui/rules-form";
import { changesOf, type HouseProps } from "./changes";
import { reword } from "./wording";

/** The sentences of the `says` macro. None stays in sight under rules that it was not made for. */
async function askAgain(said: HTMLElement, rules: RulesChoice): Promise<void> {
  const under = JSON.stringify(rules);
  if ((said.dataset.under ?? "{}") === under) return;
  said.dataset.under = under;
  said.textContent = "…";
  const request = JSON.parse(said.dataset.asks ?? "");
  const asked = { ...request, rules: { ...rules, ...request.rules } };
  const reply = (await engine.ask(asked)) as Outcome<{ steps: Step[] }>;
  if (said.dataset.under !== under) return;
  const about = said.dataset.aboutRules?.split(" ") ?? [];
  const steps = reply.ok ? reply.steps : [];
  const told = steps.filter(({ rule }) => about.some((start) => rule.startsWith(start)));
  said.textContent = reply.ok ? told.map(({ text }) => text).join("，") : reply.error.message;
}

function houseProps(page: ParentNode): HouseProps | undefined {
  const baked = page.querySelector<HTMLElement>("kz-house-notice, kz-house-sheet")?.dataset.props;
  return baked ? JSON.parse(baked) : undefined;
}

/** `parts` are of `page`, or copied from it. */
export function askAgainIn(parts: Element[], page: Document): void {
  const props = houseProps(page);
  if (!props) return;
  const rules = rulesInUse(props.game);
  const standard = sameRules(props.description, rules, {});
  for (const said of parts.flatMap((part) => [
    ...part.querySelectorAll<HTMLElement>("[data-asks]"),
  ])) {
    void askAgain(said, standard ? {} : rules);
  }
}

export function annotate(page: Document): void {
  for (const old of page.querySelectorAll(".kz-house-note")) old.remove();
  const props = houseProps(page);
  if (!props) return;
  const { game, description } = props;
  const rules = rulesInUse(game);
  reword(page, game, description);
  if (page === document) askAgainIn([page.body], page);
  for (const link of page.querySelectorAll(".md-nav--secondary a")) {
    const heading = page.getElementById(link.getAttribute("href")?.split("#")[1] ?? "");
    link.parentElement?.toggleAttribute("hidden", Boolean(heading?.closest("[hidden]")));
  }
  const source = `${activeHouseRules(game) ? "家规" : "玩法"}“${rulesName(game, description, rules)}”`;
  for (const { spec, now, usually } of changesOf(description, rules).reverse()) {
    const note = document.createElement("p");
    note.className = "kz-house-note";
    const was = usually && html`<small>（原为 ${usually}）</small>`;
    render(html`<b>${source}</b>${spec.label}：<b>${now}</b>${was}`, note);
    page.getElementById(spec.rule)?.after(note);
  }
}
