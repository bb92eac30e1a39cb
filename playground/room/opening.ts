/** Opening a room, and what to say on a host that has none. */
import { html } from "lit";
import type { OpeningGiven } from "../engine/types/server";
import { pageUrl } from "../ui/links";
import { openPage } from "../ui/page";
import { openSheet } from "../ui/sheet";
import { refusal } from "../ui/verdict";
import { keepPass } from "./passes";
import { create } from "./server";

export const NO_ROOMS = html`<p>这个网站只放了网页，没有房间服务器，所以开不了房间。查规则、和电脑打、传着一部手机玩、计分都照常。</p>
  <p>想各用各的手机玩：找一台电脑，装上开桌，运行</p>
  <p><code>kaizhuo serve --lan</code></p>
  <p>大家连同一个 Wi-Fi，打开它显示的网址，就能开房间。不在一处的话，请站长把房间服务器架到网上。</p>`;

export function roomUrl(code: string): string {
  return pageUrl(`join/?room=${code}`);
}

export const SCREEN = "screen";

export function screenUrl(code: string): string {
  return `${roomUrl(code)}&${SCREEN}`;
}

let opening = false;

/** Goes to the new room, or says why there is none. */
export async function openRoom(wish: OpeningGiven): Promise<void> {
  if (opening) return;
  opening = true;
  const reply = await create(wish);
  opening = false;
  if (reply.ok) {
    keepPass({ code: reply.code, game: wish.game, token: reply.token, named: false });
    openPage(roomUrl(reply.code));
    return;
  }
  const why = reply.error.code === "static" ? NO_ROOMS : refusal(wish.game, reply.error);
  void openSheet("开不了房间", html`<div class="kz kz-form">${why}</div>`);
}
