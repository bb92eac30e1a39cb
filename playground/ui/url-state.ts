/** A value kept in the page's query as `name=1.<base64url of JSON>`; the 1 is the format. */
import * as v from "valibot";
import { pageUrl } from "./links";

const FORMAT = 1;
const MAX_LENGTH = 32_000;

export type Unpacked<T> =
  { value: T; problem?: undefined } | { value?: undefined; problem: string };

export const TRUNCATED = { problem: "链接不完整，可能复制时少了一截。" };

/** With the format before it. */
export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function fromBase64(packed: string): Unpacked<Uint8Array> {
  if (packed.length > MAX_LENGTH) return { problem: "链接太长，打不开。" };
  // A chat may run the next words or a full stop into the link.
  const [, format, body] = /^(\d+)\.([\w-]*)/.exec(packed) ?? [];
  if (Number(format) > FORMAT) return { problem: "这条链接来自新版，请更新本站后再打开。" };
  try {
    const binary = atob((body ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    return { value: Uint8Array.from(binary, (character) => character.charCodeAt(0)) };
  } catch {
    return TRUNCATED;
  }
}

export function checked<T>(parsed: unknown, schema: v.GenericSchema<unknown, T>): Unpacked<T> {
  const read = v.safeParse(schema, parsed, { abortEarly: true });
  if (read.success) return { value: read.output };
  return { problem: "链接里的内容对不上这一页，可能被改动过。" };
}

export function pack(value: unknown): string {
  return toBase64(new TextEncoder().encode(JSON.stringify(value)));
}

export function unpack<T>(packed: string, schema: v.GenericSchema<unknown, T>): Unpacked<T> {
  const bytes = fromBase64(packed);
  if (!bytes.value) return bytes;
  try {
    return checked(
      JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes.value)),
      schema,
    );
  } catch {
    return TRUNCATED;
  }
}

/** Undefined when the page's URL has no such value. */
export function readFromUrl<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
): Unpacked<T> | undefined {
  const packed = new URLSearchParams(location.search).get(name);
  return packed === null ? undefined : unpack(packed, schema);
}

/** Undefined removes the value. `query` is what else the address is to hold. */
export function writeToUrl(name: string, value: unknown, query = location.search): void {
  const url = Object.assign(new URL(location.href), { search: query });
  if (value === undefined) url.searchParams.delete(name);
  else url.searchParams.set(name, pack(value));
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses more than 100 changes in 10 seconds; the next one writes the whole value.
  }
}

/** A link that opens a page's calculator on this input, e.g. `linkTo("sandayi/score/", input)`. */
export function linkTo(path: string, input: unknown, name = "hand"): string {
  return `${pageUrl(path)}?${name}=${pack(input)}`;
}
