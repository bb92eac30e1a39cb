/** The trumps in order, for whichever suit the reader names. */

import * as v from "valibot";
import type { Request } from "../engine/protocol";
import type { Explained } from "../engine/types/tricks";
import { Calculator } from "../ui/calculator";
import { rulesSchema } from "../ui/house-rules";
import { ladder, type Trump, trumpChoice, trumpSchema } from "./ladder";
import type { TrickGame } from "./view";

const schema = v.object({ trump: trumpSchema, rules: v.optional(rulesSchema, {}) });
type Input = v.InferOutput<typeof schema>;
type Explain = `${TrickGame}.explain`;

export function defineLadder(game: TrickGame, trumps: readonly Trump[]): void {
  class Ladder extends Calculator<Input, Explain> {
    protected readonly game = game;
    protected readonly schema = schema;

    protected request(input: Input): Request<Explain> {
      return { op: `${game}.explain`, ...input, plays: [] };
    }

    protected form(): unknown {
      return trumpChoice(trumps, this.input.trump, (trump) => this.change({ trump }));
    }

    protected verdict(reply: Explained): unknown {
      return ladder(reply.ladder);
    }
  }
  customElements.define(`kz-${game}-ladder`, Ladder);
}
