/** Getting things off the phone. Chat apps' browsers block much of this, so each has a fallback. */
import { html, nothing } from "lit";
import { hideBanner, showBanner, toast } from "./banner";
import { button } from "./controls";
import { chatApp, isWebKit } from "./device";
import { reloadPage } from "./leave";
import { toShare } from "./links";
import { openSheet } from "./sheet";

const WEBKIT_REDRAWS = 3;

function textToCopy(text: string, other: unknown = nothing): unknown {
  const copy = (event: Event): void => {
    const field = (event.target as Element).closest("dialog")?.querySelector("textarea");
    field?.select();
    // Deprecated, but the only way over plain HTTP.
    const copied = document.execCommand("copy");
    (event.target as Element).textContent = copied ? "已复制" : "请长按上面的文字复制";
  };
  return html`<textarea class="kz-input" rows="6" readonly aria-label="要复制的文字" .value=${text}></textarea>
    <div class="kz-actions">${other}${button("复制", copy, { primary: true })}</div>`;
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("已复制");
  } catch {
    await openSheet("复制", textToCopy(text));
  }
}

export function copyLink(link: string): Promise<void> {
  return copyText(toShare(link));
}

/** Not for a chat app: LINE would show the file in place of the page, and the others do nothing. */
function download(name: string, url: string): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/** The system's share sheet, where it takes files. */
function sendButton(file: File): unknown {
  const files = [file];
  const send = ({ target }: Event): Promise<void> =>
    navigator.share({ files }).catch(({ name }) => {
      // Chrome refuses some kinds of file only now.
      if (name !== "AbortError") (target as Element).textContent = "发不出去";
    });
  return navigator.canShare?.({ files }) ? button("发给别的应用", send) : nothing;
}

/** A download gives no sign of failing, so the text is offered as well. */
export async function saveFile(name: string, text: string, type: string): Promise<void> {
  const [file, app] = [new File([text], name, { type }), chatApp()];
  const url = URL.createObjectURL(file);
  if (!app) download(name, url);
  const words = app
    ? `${app}里下载不了文件。请复制下面的内容，发给自己或者贴进备忘录。`
    : `正在下载“${name}”。没反应的话，可以复制内容另存。`;
  await openSheet(
    "保存文件",
    html`<p>${words}</p>
      ${textToCopy(text, sendButton(file))}`,
  );
  URL.revokeObjectURL(url);
}

/** Safari misplaces shadows in a picture. A hairline keeps overlapping cards apart instead. */
function flatten(node: Node): void {
  if (!(node instanceof HTMLElement) || ["", "none"].includes(node.style.boxShadow)) return;
  Object.assign(node.style, { boxShadow: "none", outline: "0.5px solid rgb(0 0 0 / 30%)" });
}

async function draw(element: HTMLElement): Promise<string> {
  const { createContext, domToPng } = await import("modern-screenshot");
  const context = await createContext(element, {
    scale: 2,
    // This replaces the element's own colour, so felt must name its own.
    backgroundColor: getComputedStyle(element.closest(".kz-felt") ?? document.body).backgroundColor,
    filter: (node) => !(node instanceof Element && node.matches(".kz-no-picture")),
    onCloneEachNode: isWebKit() ? flatten : null,
    autoDestruct: true,
  });
  // Safari may draw before the picture's own copy of a font has loaded. The library draws again,
  // after a pause, for each image but not for a font.
  if (isWebKit()) context.drawImageCount += WEBKIT_REDRAWS;
  return domToPng(context);
}

/** Shows an element as a picture to long-press, send or download. */
export async function savePicture(element: HTMLElement, name: string): Promise<void> {
  const picture = await draw(element).catch(() => undefined);
  if (!picture) {
    showBanner("picture", "图片没做成。可以直接截屏，或者刷新后再试。", [
      ["刷新", reloadPage],
      ["知道了", () => hideBanner("picture")],
    ]);
    return;
  }
  const png = Uint8Array.from(atob(picture.split(",")[1] ?? ""), (each) => each.charCodeAt(0));
  const file = new File([png], `${name}.png`, { type: "image/png" });
  const save = button("下载图片", () => download(file.name, picture), { primary: true });
  await openSheet(
    "保存图片",
    html`<img class="kz-picture" src=${picture} alt=${name} />
      <p class="kz-note">长按图片可以保存或转发。${chatApp() ? "长按没反应，就直接截屏。" : nothing}</p>
      <div class="kz-actions">${sendButton(file)}${chatApp() ? nothing : save}</div>`,
  );
}
