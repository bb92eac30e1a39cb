/** Restoring an evening. Nothing changes until every game in it has been replayed and shown. */
import { html, nothing, render } from "lit";
import * as v from "valibot";
import { engine } from "../../../engine/engine";
import { button, field } from "../../../ui/controls";
import { fileText } from "../../../ui/file-text";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { problem } from "../../../ui/verdict";
import { namer } from "./cast";
import { whatRemains } from "./closing";
import type { HostDesk } from "./desk";
import { type Evening, eveningRequest, eveningSchema, FORMAT, gameRequest } from "./evening";

/** A string is the cause of a refusal. */
async function examine(source: Blob): Promise<Evening | string> {
  const read = await fileText(source);
  if (read.problem !== undefined) return read.problem;
  let parsed: { format?: unknown; rows?: unknown } | null;
  try {
    parsed = JSON.parse(read.text);
  } catch {
    return "这不是完整的备份：可能选错了文件，或复制时少了一截。";
  }
  if (Number(parsed?.format) > FORMAT) return "这份备份来自新版，请更新本站后再打开。";
  if (parsed?.rows) return "这是记分簿的备份，请到“计分”页恢复。";
  const checked = v.safeParse(eveningSchema, parsed, { abortEarly: true });
  if (!checked.success) {
    const where = v.getDotPath(checked.issues[0])?.slice(0, 40);
    return `这不是主持台的备份，或内容${where ? `（${where}）` : ""}被改动过。`;
  }
  for (const [at, game] of checked.output.games.entries()) {
    const report = await engine.ask(gameRequest(game));
    if (!report.ok) return `第 ${at + 1} 局打不开。${report.error.message}`;
  }
  const outline = await engine.ask(eveningRequest(checked.output));
  return outline.ok ? checked.output : `这份备份打不开。${outline.error.message}`;
}

export function offerRestore(desk: HostDesk): Promise<void> {
  const body = Object.assign(document.createElement("div"), { className: "kz kz-host-sheet" });
  const confirmation = (evening: Evening): unknown => {
    const { present, games } = evening;
    const restore = (): void => {
      void desk.replace(evening);
      void desk.rebook(games.map(({ id }) => id));
      closeSheet();
    };
    const inUse = desk.evening.present.length || desk.evening.games.length;
    return html`<p role="status">读到 ${present.length} 人、${games.length} 局：${present.map(namer(evening)).join("、")}</p>
      ${inUse ? html`<p>恢复会换掉主持台上现在的这一场。${evening.id === desk.evening.id ? "记分簿里的这几局也照备份改。" : whatRemains(desk)}</p>` : nothing}
      ${button("恢复", restore, { primary: true })}`;
  };
  const read = async (source: Blob | undefined): Promise<void> => {
    const found = source && (await examine(source));
    render(typeof found === "object" ? confirmation(found) : form(found), body);
  };
  const chosen = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    await read(input.files?.[0]);
    input.value = "";
  };
  const pasted = (): unknown => read(new Blob([body.querySelector("textarea")?.value ?? ""]));
  const form = (cause?: string): unknown =>
    html`<label class="kz-button kz-book-file">选备份文件<input class="kz-unseen" type="file" @change=${chosen} /></label>
      ${field("或者粘贴备份的内容", html`<textarea class="kz-input" rows="4" aria-label="备份的内容"></textarea>`)}
      ${cause ? problem(cause) : nothing} ${button("读备份", pasted, { primary: true })}`;
  render(form(), body);
  return openSheet("从备份恢复", body);
}
