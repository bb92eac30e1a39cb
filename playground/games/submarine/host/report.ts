/** The reply to `host.evening`. Nothing in it is secret. */

import type { Report } from "../types";
import type { Game } from "./evening";

/** The game on screen, with names in place of its people's ids. */
export interface Scene {
  game: Game;
  report: Report;
}
