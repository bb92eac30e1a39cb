/** A modal sheet that rises over the page. One is open at a time. */
import { html, render } from "lit";
import { button } from "./controls";

let open: HTMLDialogElement | undefined;

/** Resolves when the sheet closes. */
export function openSheet(title: string, content: unknown): Promise<void> {
  closeSheet();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "kz-sheet md-typeset";
  dialog.setAttribute("aria-label", title);
  render(
    html`<header>
        <h2>${title}</h2>
        <button type="button" class="kz-button kz-quiet" @click=${closeSheet}>关闭</button>
      </header>
      <div class="kz-sheet-body" tabindex="0">${content}</div>`,
    dialog,
  );
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog) closeSheet();
  });
  open = dialog;
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve();
    }),
  );
}

export function closeSheet(): void {
  open?.close();
  open = undefined;
}

/** Asks before something that cannot be taken back. `yes` names the act, such as 离开. */
export async function confirmSheet(title: string, words: unknown, yes: string): Promise<boolean> {
  let agreed = false;
  const agree = (): void => {
    agreed = true;
    closeSheet();
  };
  await openSheet(
    title,
    html`<p>${words}</p>
      <div class="kz-actions">${button("取消", closeSheet)}${button(yes, agree, { primary: true })}</div>`,
  );
  return agreed;
}
