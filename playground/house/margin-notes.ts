/** Makes a rules page follow the rules in use: its wording, and a note under each changed rule. */
import { html, render } from "lit";
import { activeHouseRules, rulesInUse } from "../ui/house-rules";
import { rulesName, spelledOut } from "../ui/rules-form";
import { changesOf, type HouseProps } from "./changes";

export function annotate(page: Document): void {
  for (const old of page.querySelectorAll(".kz-house-note")) old.remove();
  const baked = page.querySelector<HTMLElement>("kz-house-notice")?.dataset.props;
  const props: HouseProps | undefined = baked && JSON.parse(baked);
  if (!props) return;
  const { game, description } = props;
  const rules = rulesInUse(game);
  const all = spelledOut(description, rules);
  for (const words of page.querySelectorAll<HTMLElement>("[data-when]")) {
    const [name = "", value] = words.dataset.when?.split("=") ?? [];
    words.hidden = String(all[name]) !== value;
  }
  const source = `${activeHouseRules(game) ? "家规" : "玩法"}“${rulesName(game, description, rules)}”`;
  for (const { spec, now } of changesOf(description, rules).reverse()) {
    // A flag's help says what it does when it is on.
    const help = all[spec.name] === false ? "" : spec.help;
    const note = document.createElement("p");
    note.className = "kz-house-note";
    render(html`<b>${source}</b>${spec.label}：<b>${now}</b>。<small>${help}</small>`, note);
    page.getElementById(spec.rule)?.after(note);
  }
}
