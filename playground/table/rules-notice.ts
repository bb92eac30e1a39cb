/** Tells a table's players when the game in front of them is not under the rules now in use. */
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { GameName } from "../engine/protocol";
import { hideBanner, showBanner } from "../ui/banner";
import { type RulesChoice, rulesInUse } from "../ui/house-rules";
import { changedSwitches, type RulesDescription, spelledOut, valueInWords } from "../ui/rules-form";

const BANNER = "rules";

type Host = ReactiveControllerHost & HTMLElement & { props: { description: RulesDescription } };

export class RulesNotice implements ReactiveController {
  /** Words that are on screen, dismissed, or about rules that the players have just set. */
  private known = "";
  /** The players are opening a table under rules that they have just set. */
  chosenHere = false;

  constructor(
    private readonly host: Host,
    private readonly game: GameName,
    private readonly played: () => RulesChoice | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    // A table whose page has been left may still redraw.
    if (!this.host.isConnected) return;
    const words = this.words();
    if (words !== this.known) {
      if (words && !this.chosenHere)
        showBanner(BANNER, words, [["知道了", () => hideBanner(BANNER)]]);
      else hideBanner(BANNER);
    }
    this.known = words;
  }

  hostDisconnected(): void {
    hideBanner(BANNER);
  }

  private words(): string {
    const { description } = this.host.props;
    const played = this.played();
    if (!played) return "";
    const chosen = spelledOut(description, rulesInUse(this.game));
    const [first, ...others] = changedSwitches(description, played, chosen);
    if (!first) return "";
    const value = valueInWords(first, spelledOut(description, played)[first.name]);
    const what = typeof chosen[first.name] === "object" ? first.label : `${first.label}：${value}`;
    return `这一桌的规则（${what}${others.length ? " 等" : ""}）和现在选的不同，重新开桌才换。`;
  }
}
