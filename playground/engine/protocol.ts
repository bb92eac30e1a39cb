/** What passes between the page, the worker and `kaizhuo.api`. */

export type GameName = "submarine" | "sandayi" | "mahjong";

export interface Request {
  op: string;
  [argument: string]: unknown;
}

export interface Refusal {
  code: "request" | "notation" | "impossible" | "illegal" | "limit";
  message: string;
  rule?: string;
}

/** One line of a verdict, with the anchor of the rule behind it. */
export interface Step {
  text: string;
  rule: string;
}

export type Outcome<Reply> = ({ ok: true } & Reply) | { ok: false; error: Refusal };

export type Ask = <Reply>(request: Request) => Promise<Outcome<Reply>>;

export type Failure = "unsupported" | "network" | "missing" | "damaged" | "stalled" | "crashed";

export type ToWorker =
  { type: "start"; runtime: string; cache: RequestCache } | { type: "call"; request: string };

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "started" }
  | { type: "reply"; reply: string }
  | { type: "failed"; cause: Failure; detail: string };

/** The reply to a request that cannot fairly be refused, such as one made by the build. */
export function granted<Reply>(outcome: Outcome<Reply>): Reply {
  if (!outcome.ok) throw new Error(outcome.error.message);
  return outcome;
}
