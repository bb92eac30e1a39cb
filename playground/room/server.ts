/** The room server's HTTP side. It is this site's own host unless the build names another. */
import type { GameName } from "../engine/protocol";
import type { OpeningGiven } from "../engine/types/server";
import { LANG, sharedUrl } from "../ui/links";

const PATIENCE_MS = 15_000;

/** The server's refusals, and two of the page's own: `static` and `network`. */
export interface Trouble {
  code: string;
  message: string;
  rule?: string;
}
export type Heard<Reply> = ({ ok: true } & Reply) | { ok: false; error: Trouble };

export const NO_NETWORK = "连不上房间服务器。请看看网络，再试一次。";

export function roomsUrl(path = ""): string {
  const elsewhere = document.querySelector<HTMLMetaElement>("meta[name=kz-rooms]")?.content;
  return (elsewhere ? `${elsewhere}rooms` : sharedUrl("rooms")) + path;
}

async function call<Reply>(path: string, body?: object): Promise<Heard<Reply>> {
  const response = await fetch(roomsUrl(path), {
    ...(body && { method: "POST", body: JSON.stringify({ ...body, lang: LANG }) }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (typeof reply?.ok === "boolean") return reply;
  // A proxy whose server is down answers 502 to 504. A static host may answer a POST with 501.
  const answered = response && response.status < 502;
  return answered
    ? { ok: false, error: { code: "static", message: "这个网站没有房间服务器。" } }
    : { ok: false, error: { code: "network", message: NO_NETWORK } };
}

/** `lan` is the site's address for other devices, under `kaizhuo serve --lan`. */
export function greet(): Promise<Heard<{ lan: string | null }>> {
  return call("");
}

export function create(opening: OpeningGiven): Promise<Heard<{ code: string; token: string }>> {
  return call("", opening);
}

export function lookUp(code: string): Promise<Heard<{ game: GameName; owner: string }>> {
  return call(`/${code}?lang=${LANG}`);
}
