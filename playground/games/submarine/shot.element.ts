/** One shot at a fleet that the reader can see. */

import * as v from "valibot";
import type { Request } from "../../engine/protocol";
import { Calculator } from "../../ui/calculator";
import { RANKS } from "../../ui/cards";
import { steps } from "../../ui/verdict";
import { seaCards } from "./sea";
import type { Splash } from "./types";

const schema = v.object({ team: v.string(), fleet: v.array(v.string()), rank: v.string() });
type Input = v.InferOutput<typeof schema>;

class SubmarineShot extends Calculator<Input, "submarine.shot"> {
  protected readonly game = "submarine";
  protected readonly schema = schema;

  protected request(input: Input): Request<"submarine.shot"> {
    return { op: "submarine.shot", ...input };
  }

  protected form(): unknown {
    const { team, fleet, rank } = this.input;
    const open = RANKS.filter((each) => each !== rank);
    return seaCards(
      { team, open, fleet },
      { marked: rank, pick: (next) => this.change({ rank: next }) },
    );
  }

  protected verdict(reply: Splash): unknown {
    return steps(this.game, reply.steps);
  }
}

customElements.define("kz-submarine-shot", SubmarineShot);
