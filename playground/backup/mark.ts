/** How a backup of everything is told from a book's, before it is read. */

export const MARK = "kaizhuo-backup";
/** A browser stores five million characters, and a Chinese one takes three bytes. */
export const WHOLE_MEGABYTES = 16;

const HEAD_BYTES = 512;

export async function holdsEverything(source: Blob): Promise<boolean> {
  const head = source.slice(0, HEAD_BYTES).text();
  // In UTF-16 every other byte of it is zero.
  return (await head.catch(() => "")).replaceAll("\0", "").includes(MARK);
}
