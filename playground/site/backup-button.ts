/** The footer's way to the backup of everything. */
export function watchBackupButton(): void {
  document.addEventListener("click", async ({ target }) => {
    if (target instanceof Element && target.closest(".kz-backup"))
      (await import("../backup/dialog")).openBackup();
  });
}
