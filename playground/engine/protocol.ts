/** What passes between the page, the worker and `kaizhuo.api`. */
import type { Calls, Games } from "./types/calls";

export type GameName = keyof Games;

export type ViewOf<G extends GameName> = Games[G]["view"];
export type ActionOf<G extends GameName> = Games[G]["action"];

export type Op = keyof Calls<GameName>;
/** `G` is the game that a call for every game is asked about. */
export type Request<O extends Op, G extends GameName = GameName> = {
  op: O;
} & Calls<G>[O]["request"];
export type Reply<O extends Op, G extends GameName = GameName> = Calls<G>[O]["reply"];
export type Ask<G extends GameName = GameName> = <O extends Op>(
  request: Request<O, G>,
) => Promise<Outcome<Reply<O, G>>>;

export interface Refusal {
  code: "request" | "notation" | "impossible" | "illegal" | "limit";
  message: string;
  rule?: string;
  /** The engine stalled or crashed, which says nothing against the request. */
  stopped?: true;
}

/** One line of a verdict, with the anchor of the rule behind it. */
export interface Step {
  text: string;
  rule: string;
}

export type Outcome<Reply> = ({ ok: true } & Reply) | { ok: false; error: Refusal };

export type Failure = "unsupported" | "network" | "missing" | "damaged" | "stalled" | "crashed";

export interface Start {
  type: "start";
  runtime: string;
  cache: RequestCache;
  /** Its package is fetched beside Python itself. Any other is fetched when a call imports it. */
  game?: GameName;
  /** The page's `navigator.maxTouchPoints`, which a worker lacks. */
  touchPoints: number;
}

export type ToWorker = Start | { type: "call"; request: string };

export type FromWorker =
  | { type: "progress"; fraction: number }
  /** All that was downloading is in, and Python runs. */
  | { type: "started" }
  | { type: "reply"; reply: string }
  | { type: "failed"; cause: Failure; detail: string };

/** The reply to a request that cannot fairly be refused, such as one made by the build. */
export function granted<Reply>(outcome: Outcome<Reply>): Reply {
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome;
}
