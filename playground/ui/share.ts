/** Getting things off the phone. Chat apps' browsers block much of this, so each has a fallback. */
import { html } from "lit";
import { hideBanner, showBanner, toast } from "./banner";
import { button } from "./controls";
import { reloadPage } from "./leave";
import { openSheet } from "./sheet";

function textToCopy(text: string): unknown {
  const copy = (event: Event): void => {
    const field = (event.target as Element).closest("dialog")?.querySelector("textarea");
    field?.select();
    // Deprecated, but the only way over plain HTTP.
    const copied = document.execCommand("copy");
    (event.target as Element).textContent = copied ? "已复制" : "请长按上面的文字复制";
  };
  return html`<textarea class="kz-input" rows="6" readonly aria-label="要复制的文字" .value=${text}></textarea>
    <div class="kz-actions">${button("复制", copy, { primary: true })}</div>`;
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("已复制");
  } catch {
    await openSheet("复制", textToCopy(text));
  }
}

function download(name: string, url: string): void {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
}

/** A download gives no sign of failing, so the text is offered as well. */
export async function saveFile(name: string, text: string, type: string): Promise<void> {
  const url = URL.createObjectURL(new Blob([text], { type }));
  download(name, url);
  await openSheet(
    "保存文件",
    html`<p>正在下载“${name}”。在微信或 LINE 里没反应的话，可以复制内容另存。</p>
      ${textToCopy(text)}`,
  );
  URL.revokeObjectURL(url);
}

/** Shows an element as a picture to long-press or download. */
export async function savePicture(element: HTMLElement, name: string): Promise<void> {
  let picture: string;
  try {
    const { domToPng } = await import("modern-screenshot");
    picture = await domToPng(element, {
      scale: 2,
      // This replaces the element's own colour, so felt must name its own.
      backgroundColor: getComputedStyle(element.closest(".kz-felt") ?? document.body)
        .backgroundColor,
      filter: (node) => !(node instanceof Element && node.matches(".kz-no-picture")),
    });
  } catch {
    showBanner("picture", "图片没做成。可以直接截屏，或者刷新后再试。", [
      ["刷新", reloadPage],
      ["知道了", () => hideBanner("picture")],
    ]);
    return;
  }
  await openSheet(
    "保存图片",
    html`<img class="kz-picture" src=${picture} alt=${name} />
      <p class="kz-note">长按图片可以保存或转发。</p>
      <div class="kz-actions">
        ${button("下载图片", () => download(`${name}.png`, picture), { primary: true })}
      </div>`,
  );
}
