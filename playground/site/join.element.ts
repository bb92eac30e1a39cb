/** A room may be of any game, so the site itself gives its page the kits. */
import type { GameName } from "../engine/protocol";
import { JoinElement } from "../room/element";
import type { Kit } from "../table/kit";

customElements.define(
  "kz-site-join",
  class extends JoinElement {
    protected async loadKit(game: GameName): Promise<Kit<GameName>> {
      return (await import(`../games/${game}/kit.ts`)).KIT;
    }

    protected async updateSite(): Promise<unknown> {
      return (await import("./offline")).updateNow();
    }
  },
);
