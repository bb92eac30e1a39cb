import type { BookKitModule } from "../../book/kit";
import { trickBook } from "../../tricks/book";
import { FORM } from "./score-form";

export const makeKit: BookKitModule["makeKit"] = (ask) =>
  trickBook(FORM, { key: "speaker", verb: "先叫" }, ask);
