/** Backing everything up, and restoring it. It needs no engine, and stores nothing unasked. */
import { html, nothing, render } from "lit";
import { button, field, toggle } from "../ui/controls";
import { fileText } from "../ui/file-text";
import { kindOf, reloadPage } from "../ui/leave";
import { saveFile } from "../ui/share";
import { closeSheet, openSheet } from "../ui/sheet";
import { storeAgain } from "../ui/store";
import { problem } from "../ui/verdict";
import { type Backup, gather, parseBackup, plan, restore, type Step } from "./everything";
import { WHOLE_MEGABYTES } from "./mark";

function counted(keys: string[]): string {
  const kinds = keys.map((key) => kindOf(key) ?? "其他设置");
  const books = kinds.filter((kind) => kind === kindOf("book")).length;
  const named = [...new Set(kinds)].map((kind) =>
    kind === kindOf("book") ? `${books} 本${kind}` : kind,
  );
  return named.join("、");
}

function line(steps: Step[], fate: Step["fate"], words: string): unknown {
  const keys = steps.filter((step) => step.fate === fate).map(({ key }) => key);
  return keys.length ? html`<li><span>${words}：<b>${counted(keys)}</b></span></li>` : nothing;
}

async function finish(backup: Backup, replacing: boolean): Promise<void> {
  restore(backup, replacing);
  const full = storeAgain().length > 0;
  await openSheet(
    full ? "没恢复完" : "恢复好了",
    html`${full ? problem("浏览器的存储满了或被禁用，有的内容没存上。请留着备份文件。") : nothing}
      <div class="kz-actions">${button("好", closeSheet, { primary: true })}</div>`,
  );
  // What is on screen was read before, and must not be written back.
  await reloadPage();
}

function confirm(backup: Backup): void {
  const steps = plan(backup);
  const body = document.createElement("div");
  const draw = (replacing: boolean): void => {
    const name = "换成备份里的";
    const clash = steps.some(({ fate }) => fate === "replace");
    const idle = steps.every(({ fate }) => fate === "have" || (fate === "replace" && !replacing));
    const content = html`<div class="kz kz-form">
      <ul class="kz-steps">
        ${line(steps, "add", "会添上")} ${line(steps, "beside", "两边都改过，各留一份")}
        ${line(steps, "have", "这里已经有了")}
        ${line(steps, "replace", replacing ? "这里的会被换掉" : "两边不一样，留这里的")}
      </ul>
      ${clash ? field(name, toggle(name, replacing, draw), { inline: true }) : nothing}
      ${idle ? html`<p class="kz-note">没有要添的。</p>` : nothing}
      <div class="kz-actions">
        ${button("取消", closeSheet)}
        ${button("恢复", () => finish(backup, replacing), { primary: true, disabled: idle })}
      </div>
    </div>`;
    render(content, body);
  };
  draw(false);
  void openSheet(`读到 ${backup.date.slice(0, 10)} 的备份`, body);
}

/** Shows what restoring would do. Returns what is wrong with the text, if anything is. */
export function offerRestore(text: string): string | undefined {
  const backup = parseBackup(text);
  if (typeof backup === "string") return backup;
  confirm(backup);
  return undefined;
}

function save(): unknown {
  const backup = gather();
  return saveFile(`开桌全部备份 ${backup.date}.json`, JSON.stringify(backup), "application/json");
}

export function openBackup(): void {
  const { books, stored } = gather();
  const held = counted([...books.map(() => "book"), ...Object.keys(stored)]);
  const body = document.createElement("div");
  const read = async (source: Blob | undefined): Promise<void> => {
    if (!source) return;
    const file = await fileText(source, WHOLE_MEGABYTES);
    if (body.isConnected) draw(file.problem ?? offerRestore(file.text ?? ""));
  };
  const chosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    await read(input.files?.[0]);
    input.value = "";
  };
  const pasted = (): unknown => read(new Blob([body.querySelector("textarea")?.value ?? ""]));
  const draw = (trouble?: string): void => {
    const content = html`<div class="kz kz-form">
      <p>${held ? `这个浏览器里有：${held}。换手机之前，存成一个文件带走。` : "这个浏览器里还没有存东西。"}</p>
      ${button("备份全部", save, { primary: true, disabled: !held })}
      <h3>恢复</h3>
      <label class="kz-button kz-book-file">选备份文件<input class="kz-unseen" type="file" @change=${chosen} /></label>
      <textarea class="kz-input" rows="2" aria-label="备份的内容" placeholder="或者把备份的内容粘贴到这里"></textarea>
      ${trouble ? problem(trouble) : nothing} ${button("读备份", pasted)}
    </div>`;
    render(content, body);
    body.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  };
  draw();
  void openSheet("全部备份和恢复", body);
}
