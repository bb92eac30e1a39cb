/** Fetching the runtime inside the worker, with progress and with a cause for each failure. */
import { XzReadableStream } from "xz-decompress";
import type { Failure } from "./protocol";

export interface RuntimeFile {
  path: string;
  bytes: number;
  unpacked: number;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The browser's own: the worker gives Pyodide another. */
const { fetch } = globalThis;

export class LoadError extends Error {
  constructor(
    override readonly cause: Failure,
    detail: string,
  ) {
    super(detail);
  }
}

/** Returns how many bytes there were. */
async function drain(
  stream: ReadableStream<Uint8Array>,
  take: (chunk: Uint8Array, at: number) => void,
): Promise<number> {
  const reader = stream.getReader();
  for (let length = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return length;
    take(value, length);
    length += value.length;
  }
}

export class Downloader {
  private total = 0;
  private received = 0;

  constructor(
    private readonly root: string,
    private readonly cache: RequestCache,
    private readonly onProgress: (fraction: number) => void,
  ) {}

  /** Unpacks the file as it arrives. Rejects if it is cut short or fails its checksum. */
  async get(file: RuntimeFile): Promise<Bytes> {
    if (this.received === this.total) this.received = this.total = 0;
    this.total += file.bytes;
    this.count(0);
    const broken = (): never => {
      throw new LoadError("network", file.path);
    };
    const { ok, status, body } = await fetch(this.root + file.path, { cache: this.cache }).catch(
      broken,
    );
    if (!ok || !body) throw new LoadError("missing", `${file.path}: ${status}`);
    // The decoder takes one file at a time, so another reader keeps each download moving.
    const [counted, packed] = body.tee();
    const whole = new Uint8Array(file.unpacked);
    const [, length] = await Promise.all([
      drain(counted, (chunk) => this.count(chunk.length)).catch(broken),
      drain(new XzReadableStream(packed), (chunk, at) => whole.set(chunk, at)).catch(() => 0),
    ]);
    if (length !== file.unpacked) throw new LoadError("damaged", file.path);
    return whole;
  }

  private count(bytes: number): void {
    this.received += bytes;
    this.onProgress(this.received / this.total);
  }
}
