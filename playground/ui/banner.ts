/** Notices that concern the whole page. They float, so nothing moves under a thumb. */
import { html, render } from "lit";

export type BannerAction = [label: string, act: () => unknown];

const TOAST_MS = 2500;
const banners = new Map<string, unknown>();
let host: HTMLElement | undefined;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

function draw(): void {
  if (!host) {
    host = document.body.appendChild(document.createElement("aside"));
    host.className = "kz-banners";
    host.setAttribute("aria-label", "提示");
    host.setAttribute("aria-live", "polite");
  }
  render([...banners.values()], host);
}

/** One banner an `id`: showing it again replaces it. */
export function showBanner(id: string, words: unknown, actions: BannerAction[] = []): void {
  banners.set(
    id,
    html`<div class="kz-banner" data-banner=${id}>
      <p>${words}</p>
      ${actions.map(([label, act]) => html`<button type="button" @click=${act}>${label}</button>`)}
    </div>`,
  );
  draw();
}

export function hideBanner(id: string): void {
  if (banners.delete(id)) draw();
}

export function toast(words: string): void {
  showBanner("toast", words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => hideBanner("toast"), TOAST_MS);
}
