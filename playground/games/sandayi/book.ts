import type { BookKitModule } from "../../book/kit";
import { trickBook } from "../../tricks/book";
import { FORM } from "./score-form";

export const makeKit: BookKitModule["makeKit"] = (ask) =>
  trickBook(FORM, { key: "cutter", verb: "切牌" }, ask);
