/** A book's files: what they are called, and its backup. */
import type { Book } from "./model";

/** Without the characters that some system refuses in a file's name. */
export function fileName({ title, date }: Book): string {
  return `${date} ${title.replace(/[\\/:*?"<>|]/g, "_")}`.replace(/[. ]+$/, "");
}

/** Needs no engine, so it works when little else does. */
export async function saveBackup(book: Book | undefined): Promise<void> {
  if (!book) return;
  const { saveFile } = await import("../ui/share");
  await saveFile(`${fileName(book)}.json`, JSON.stringify(book), "application/json");
}
