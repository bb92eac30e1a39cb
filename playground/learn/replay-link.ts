/** A finished game in a link: `replay=1.<base64url of deflated JSON>`; the 1 is the format. */
import * as v from "valibot";
import type { GameName } from "../engine/protocol";
import { Shelf } from "../table/shelf";
import { readStored } from "../ui/store";
import { checked, fromBase64, TRUNCATED, toBase64, type Unpacked } from "../ui/url-state";

const MAX_NAME = 64;
const MAX_BYTES = 256 * 1024;
/** Deflate gives at most about a thousand bytes for one, so this much input is a small step. */
const SLICE_BYTES = 256;

const recordSchema = v.looseObject({
  rules: v.record(v.string(), v.unknown()),
  actions: v.array(v.looseObject({ seat: v.number() })),
});
export type GameRecord = v.InferOutput<typeof recordSchema>;

const gameSchema = v.object({
  record: recordSchema,
  /** By seat: 0 for a person, or a bot's level. */
  players: v.array(v.picklist([0, 1, 2, 3])),
  names: v.optional(v.array(v.pipe(v.string(), v.maxLength(MAX_NAME)))),
});
export type PlayedGame = v.InferOutput<typeof gameSchema>;

export async function packReplay(game: PlayedGame): Promise<string> {
  const json = new Blob([JSON.stringify(game)]).stream();
  const deflated = new Response(json.pipeThrough(new CompressionStream("deflate")));
  return toBase64(new Uint8Array(await deflated.arrayBuffer()));
}

/** Undefined as soon as there is too much. */
async function inflate(bytes: Uint8Array): Promise<string | undefined> {
  let fed = 0;
  const slices = new ReadableStream({
    pull(controller): void {
      if (fed >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_BYTES) {
      void reader.cancel().catch(() => {});
      return undefined;
    }
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}

/** `table` and `branch` name the last hand stored on this device, and `table-3` the third. */
export async function readReplay(game: GameName, given: string): Promise<Unpacked<PlayedGame>> {
  const [, name, number] = /^(table|branch)(?:-(\d+))?$/.exec(given) ?? [];
  if (name === "table" || name === "branch") {
    const key = new Shelf(game, name).handKey(number ? Number(number) : undefined);
    const value = readStored(key, gameSchema);
    return value ? { value } : { problem: "这台设备上没有打完的一局。" };
  }
  const bytes = fromBase64(given);
  if (!bytes.value) return bytes;
  try {
    const text = await inflate(bytes.value);
    if (text === undefined) return { problem: "链接里的内容太大，不像是一局牌。" };
    return checked(JSON.parse(text), gameSchema);
  } catch {
    return TRUNCATED;
  }
}
