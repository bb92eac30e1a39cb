import type { BookKit } from "../../book/kit";
import { type Input, tileBook } from "../../tiles/book";
import { VARIANT } from "./variant";

export function makeKit(): BookKit<Input> {
  return tileBook(VARIANT);
}
