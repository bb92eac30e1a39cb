/** Restoring a backup. Nothing is stored until the user has seen what was read. */
import { html, nothing } from "lit";
import { holdsEverything, WHOLE_MEGABYTES } from "../backup/mark";
import { engine } from "../engine/engine";
import { button, field } from "../ui/controls";
import { fileText } from "../ui/file-text";
import { problem } from "../ui/verdict";
import { Journal } from "./journal";
import { type Ledger, workOut } from "./ledger";
import { type Book, newId } from "./model";
import { resultsCard } from "./results";
import { type BookDesk, backButton, heading, type Screen, thumbBar } from "./screen";

interface Found {
  book: Book;
  ledger: Ledger;
}

export class RestoreForm implements Screen {
  private text = "";
  private found?: Found;
  private problem?: string;
  /** What is being read. An answer about anything else is dropped. */
  private reading?: Blob;

  constructor(private readonly desk: BookDesk) {}

  /** Nothing is found in a backup of everything, which opens a sheet of its own. */
  private async examine(source: Blob): Promise<Found | string | undefined> {
    const whole = await holdsEverything(source);
    const file = await fileText(source, whole ? WHOLE_MEGABYTES : undefined);
    if (file.problem !== undefined) return file.problem;
    if (whole) return (await import("../backup/dialog")).offerRestore(file.text);
    const read = await engine.ask({
      op: "book.read",
      text: file.text,
      game: this.desk.kit.game,
    });
    if (!read.ok) return read.error.message;
    const ledger = await workOut(read.book);
    return ledger.ok ? { book: read.book, ledger } : ledger.error.message;
  }

  private turnTo(source: Blob | undefined): void {
    this.reading = source;
    this.problem = undefined;
    this.desk.redraw();
  }

  private async read(source: Blob | undefined): Promise<void> {
    if (!source) return;
    this.turnTo(source);
    const result = await this.examine(source);
    if (this.reading !== source) return;
    this.reading = undefined;
    if (typeof result === "string") this.problem = result;
    else this.found = result;
    this.desk.redraw();
  }

  private confirmation(book: Book, ledger: Ledger): unknown {
    const { desk } = this;
    const original = new Journal(book.game, book.id);
    const restore = (): void => {
      const id = original.exists ? newId() : book.id;
      new Journal(book.game, id).begin({ ...book, id });
      desk.open(id);
    };
    return html`${heading("读到这一本", original.exists ? "这里已经有这本了。恢复会另存一本，原来的不动。" : "")}
      ${resultsCard(desk.kit, ledger)}
      ${thumbBar(nothing, [backButton(desk), button("恢复", restore, { primary: true })])}`;
  }

  private source(): unknown {
    const chosen = async ({ target }: Event): Promise<void> => {
      const input = target as HTMLInputElement;
      await this.read(input.files?.[0]);
      // So that the same file, once mended, can be chosen again.
      input.value = "";
    };
    const typed = ({ target }: Event): void => {
      this.text = (target as HTMLTextAreaElement).value;
      this.turnTo(undefined);
    };
    const paste = html`<textarea class="kz-input" rows="4" aria-label="备份的内容" @input=${typed}></textarea>`;
    return html`${heading("从备份恢复", "现有的记分簿不会被改动。")}
      <label class="kz-button kz-book-file">选备份文件<input class="kz-unseen" type="file" @change=${chosen} /></label>
      ${field("或者粘贴备份的内容", paste)}
      ${thumbBar(this.problem ? problem(this.problem) : nothing, [
        backButton(this.desk),
        button(this.reading ? "正在读…" : "读备份", () => this.read(new Blob([this.text])), {
          primary: true,
        }),
      ])}`;
  }

  render(): unknown {
    const { found } = this;
    return html`<div class="kz-book-page" aria-busy=${Boolean(this.reading)}>
      ${found ? this.confirmation(found.book, found.ledger) : this.source()}
    </div>`;
  }
}
