/** How the table element reaches a table, wherever that is run. */
import type {
  ActionOf,
  GameName,
  Outcome,
  Refusal,
  Reply,
  Request,
  ViewOf,
} from "../engine/protocol";
import type * as table from "../engine/types/table";

export type Frame<G extends GameName> = table.Frame<ViewOf<G>, ActionOf<G>>;
export type Command<G extends GameName> = Request<"table.run", G>["command"];

export interface Link<G extends GameName> {
  readonly frame?: Frame<G>;
  /** A person's command is on its way. Another is dropped meanwhile, unless it is a setting. */
  readonly busy: boolean;
  /** Why the last command changed nothing. */
  readonly refusal?: Refusal;
  /** Seconds on the table's clock since `frame` was made. */
  readonly elapsed: number;
  /** Stops the clock, where one person may. */
  paused: boolean;

  send(command: Command<G>): Promise<void>;
  hint(person: number): Promise<Outcome<Reply<"table.hint", G>>>;
  lines(): Promise<Outcome<Reply<"table.lines", G>>>;
  book(title: string, date: string): Promise<Outcome<Reply<"table.book", G>>>;
}
