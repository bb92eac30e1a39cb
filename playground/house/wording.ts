/** Puts the rules in use into text that the macros of docs/_macros.md have marked. */
import type { GameName } from "../engine/protocol";
import { activeHouseRules, rulesInUse } from "../ui/house-rules";
import type { Numbers } from "../ui/named-rows";
import { type RulesDescription, spelledOut, valueInWords } from "../ui/rules-form";

export function reword(text: ParentNode, game: GameName, description: RulesDescription): void {
  const all = spelledOut(description, rulesInUse(game));
  const holding = Object.entries({ ...all, house: Boolean(activeHouseRules(game)) }).map(
    ([name, value]) => `${name}=${value}`,
  );
  for (const words of text.querySelectorAll<HTMLElement>("[data-when]")) {
    words.hidden = !words.dataset.when?.split(" ").some((each) => holding.includes(each));
  }
  for (const figure of text.querySelectorAll<HTMLElement>("[data-setting]")) {
    const [name = "", row] = figure.dataset.setting?.split(".") ?? [];
    const spec = description.switches.find((each) => each.name === name);
    const [now = "", usually] = [all, description.defaults].map(({ [name]: value }) =>
      row ? String((value as Numbers)[row]) : spec && valueInWords(spec, value),
    );
    figure.textContent = now;
    figure.toggleAttribute("data-changed", now !== usually);
  }
}
