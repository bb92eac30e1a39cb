/** The browser's storage. Writes are synchronous, so a thing is stored before it is shown as done. */
import * as v from "valibot";
import { type BannerAction, hideBanner, showBanner } from "./banner";

const PREFIX = "kaizhuo:";

/** What the browser would not store, kept so that this visit at least goes on. */
const unstored = new Map<string, string>();

export interface Unsaved {
  key: string;
  rescue?: BannerAction;
  retry?: () => void;
  /** What was stored when the first write failed. */
  over: string | null;
}

/** Those of `unstored` that the user would miss. */
const unsaved = new Map<string, Unsaved>();
let retrying = false;
let askedToPersist = false;

function readDisk(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function readText(key: string): string | null {
  return unstored.get(key) ?? readDisk(key);
}

function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    release(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** Undefined if nothing is stored. What cannot be read is set aside, not lost, and reported. */
export function readStored<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = readText(key);
  if (text === null) return undefined;
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    setAside(key, "内容损坏，或出自更新的版本");
    return undefined;
  }
}

/** Keep a copy of a value that cannot be used, since the next write will replace it. */
export function setAside(key: string, cause: string): void {
  const text = readText(key) ?? "";
  const copy = `unreadable:${key}`;
  if (readText(copy) === text) return;
  const save = async (): Promise<void> =>
    (await import("./share")).saveFile(
      `${key.replaceAll(":", "-")}.json`,
      text,
      "application/json",
    );
  const kept = writeText(copy, text);
  if (!kept) hold(copy, ["导出", save]);
  const fate = kept ? "原来的内容已另存一份。" : "存储满了，留不下副本，请先导出。";
  showBanner("unreadable", `之前保存的一份内容打不开：${cause.replace(/。$/, "")}。${fate}`, [
    ["导出", save],
    ["知道了", () => hideBanner("unreadable")],
  ]);
}

function hold(key: string, rescue?: BannerAction, retry?: () => void): void {
  const before = unsaved.get(key);
  const over = before ? before.over : readDisk(key);
  unsaved.set(key, { key, rescue: rescue ?? before?.rescue, retry, over });
  // A rescue needs this script, which may be out of reach by the time it is wanted.
  import("./share").catch(() => {});
}

/** Or else a browser short of space may clear the store. Firefox asks the user, so not for a game. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

function release(key: string): void {
  unstored.delete(key);
  if (unsaved.delete(key) && !unsaved.size) hideBanner("storage");
}

/**
 * Warns when the store is full or blocked, offering `rescue`, and then returns false.
 *
 * A caller with more writes waiting behind this one gives `retry`, which makes them all.
 */
export function writeStored(
  key: string,
  value: unknown,
  rescue?: BannerAction,
  retry?: () => void,
): boolean {
  if (/^(book|host|house-rules)(:|$)/.test(key)) askToPersist();
  if (writeText(key, JSON.stringify(value))) return true;
  if (!retrying && (rescue || !unsaved.has(key))) {
    const offered = rescue ?? [...unsaved.values()].findLast((each) => each.rescue)?.rescue;
    showBanner("storage", "浏览器的存储满了或被禁用。可以接着用，但关掉或刷新这一页就不保留了。", [
      ...(offered ? [offered] : []),
      ["知道了", () => hideBanner("storage")],
    ]);
  }
  hold(key, rescue, retry);
  return false;
}

/** Tries once more what the browser refused. Returns what is still only in this page's memory. */
export function storeAgain(): Unsaved[] {
  retrying = true;
  for (const { key, retry, over } of [...unsaved.values()]) {
    if (retry) retry();
    // What another tab has stored since is not overwritten unasked.
    else if (readDisk(key) === over) writeText(key, unstored.get(key) ?? "");
  }
  retrying = false;
  return [...unsaved.values()];
}

/** For a setting that is not worth a warning. */
export function writePreference(key: string, value: unknown): boolean {
  return writeText(key, JSON.stringify(value));
}

export function removeStored(key: string): void {
  release(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Where storage is denied, nothing was stored.
  }
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Likewise.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** Calls back when another tab changes a key with this prefix. Returns the way to stop. */
export function watchStored(prefix: string, changed: () => void): () => void {
  const listener = ({ key }: StorageEvent): void => {
    if (key === null || key.startsWith(PREFIX + prefix)) changed();
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
