/** The trumps in order, for whichever suit the reader names. */

import * as v from "valibot";
import type { Request } from "../../engine/protocol";
import type { Explained } from "../../engine/types/tricks";
import { Calculator } from "../../ui/calculator";
import { rulesSchema } from "../../ui/house-rules";
import { ladder, trumpChoice, trumpSchema } from "./ladder";

const schema = v.object({ trump: trumpSchema, rules: v.optional(rulesSchema, {}) });
type Input = v.InferOutput<typeof schema>;

class SandayiLadder extends Calculator<Input, "sandayi.explain"> {
  protected readonly game = "sandayi";
  protected readonly schema = schema;

  protected request(input: Input): Request<"sandayi.explain"> {
    return { op: "sandayi.explain", ...input, plays: [] };
  }

  protected form(): unknown {
    return trumpChoice(this.input.trump, (trump) => this.change({ trump }));
  }

  protected verdict(reply: Explained): unknown {
    return ladder(reply.ladder);
  }
}

customElements.define("kz-sandayi-ladder", SandayiLadder);
