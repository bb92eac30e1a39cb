/** The ways into a room: its code, its link and its QR code. */
import { html, nothing } from "lit";
import type { GameName } from "../engine/protocol";
import { button } from "../ui/controls";
import { sharedUrl, toShare } from "../ui/links";
import { qrPicture } from "../ui/qr-code";
import { copyText } from "../ui/share";
import { spaced } from "./code";
import type { Context } from "./context";
import { roomUrl } from "./opening";
import { greet } from "./server";

const ONLY_HERE = ["localhost", "127.0.0.1", "[::1]"];

export class Invitation {
  private link: string;
  private picture?: string;

  /** A page opened on the server's own computer gives out the address that phones can reach. */
  constructor(code: string, redraw: () => void) {
    this.link = toShare(roomUrl(code));
    if (!this.onlyHere) return;
    void greet().then((reply) => {
      if (!reply.ok || !reply.lan) return;
      this.link = this.link.replace(sharedUrl(""), reply.lan);
      this.picture = undefined;
      redraw();
    });
  }

  private get onlyHere(): boolean {
    return ONLY_HERE.includes(new URL(this.link).hostname);
  }

  qrCode(): unknown {
    this.picture ??= qrPicture(this.link);
    return html`<img class="kz-room-qr" alt="房间的二维码" src=${this.picture} />`;
  }

  render<G extends GameName>({ kit, code }: Context<G>): unknown {
    const words = `来玩${kit.title}，房号 ${spaced(code)}`;
    const copy = (): unknown => copyText(`${words}\n${this.link}`);
    const share = (): unknown =>
      navigator
        .share({ text: words, url: this.link })
        .catch(({ name }) => name === "AbortError" || copy());
    return html`<section class="kz-invite" aria-label="邀请朋友">
        <div>
          <h2>${kit.title}</h2>
          <p class="kz-room-code"><small>房号</small><b>${spaced(code)}</b></p>
          ${"share" in navigator ? button("发给朋友", share) : button("复制链接", copy)}
        </div>
        ${this.qrCode()}
      </section>
      ${
        this.onlyHere
          ? html`<p class="kz-note">这个网址只有这台电脑打得开。要让手机进来，启动时请加上 <code>--lan</code>。</p>`
          : nothing
      }`;
  }
}
