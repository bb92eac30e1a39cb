/** The text of a backup that the user has chosen or pasted. */

export type FileText = { text: string; problem?: undefined } | { problem: string };

export async function fileText(source: Blob, megabytes = 3): Promise<FileText> {
  if (source.size > megabytes << 20) {
    return { problem: `备份不会超过 ${megabytes} MB，这个文件太大了。` };
  }
  const buffer = await source.arrayBuffer().catch(() => undefined);
  if (!buffer) return { problem: "这个文件读不出来，请重新选一次。" };
  const bytes = new Uint8Array(buffer);
  // Notepad's "Unicode" is UTF-16, which it marks.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return { text: new TextDecoder(encoding ?? "utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return { problem: "这不是 UTF-8 文字：可能选错了文件、文件少了一截，或另存时换了编码。" };
  }
}
