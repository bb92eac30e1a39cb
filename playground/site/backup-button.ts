/** The ways to the backup of everything. */
import { hideBanner, showBanner } from "../ui/banner";
import { iosWindow } from "../ui/device";
import { readText, storedKeys, writePreference } from "../ui/store";

const OFFERED = "restore-offered";

async function open(): Promise<void> {
  (await import("../backup/dialog")).openBackup();
}

/** An iPhone's home screen app starts with nothing of what Safari holds. */
export function offerRestoreInNewApp(): void {
  const used = ["book:", "host", "house-rules:"].some((kind) => storedKeys(kind).length);
  if (iosWindow() !== "app" || used || readText(OFFERED)) return;
  const decline = (): void => {
    writePreference(OFFERED, true);
    hideBanner("restore");
  };
  const accept = (): Promise<void> => {
    hideBanner("restore");
    return open();
  };
  showBanner(
    "restore",
    "Safari 里存的东西不会跟过来。在那边页面最下面点“全部备份和恢复”，再到这里恢复。",
    [
      ["不用了", decline],
      ["恢复", accept],
    ],
  );
}

export function watchBackupButton(): void {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".kz-backup")) void open();
  });
}
