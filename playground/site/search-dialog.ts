/** Opens the search. The field is in the page, since a phone shows its keyboard only within the tap. */
import { offerReload } from "./missing-script";

function openSearch(dialog: HTMLDialogElement): void {
  const [field, list] = [dialog.querySelector("input"), dialog.querySelector("div")];
  if (!field || !list) return;
  dialog.showModal();
  field.select();
  import("../reference/search").then(
    ({ answerIn }) => answerIn(field, list),
    () => {
      dialog.close();
      offerReload();
    },
  );
}

export function watchSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>(".kz-search");
  if (!dialog) return;
  document.querySelector(".kz-find")?.addEventListener("click", () => openSearch(dialog));
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    if (event.key !== "/" || typing || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    openSearch(dialog);
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || (target as Element).closest("a, .kz-search-close")) dialog.close();
  });
  // On a phone the keyboard's 搜索 key only puts the keyboard away, to show the results.
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.querySelector("a")?.focus();
  });
  addEventListener("popstate", () => dialog.close());
}
