/** Turns what is new in a view into scenes that play one after another. */
import type { Bout, Shot, View } from "../types";

export type Cue =
  | { kind: "launch" | "splash" | "blast"; shot: Shot }
  | { kind: "bout"; bout: Bout }
  | { kind: "joker" | "result" };

/** A room's pauses (submarine/show/compere.py) leave time for these. */
const MILLISECONDS: Record<Cue["kind"], number> = {
  bout: 2600,
  joker: 2800,
  launch: 1400,
  splash: 1300,
  blast: 3000,
  result: 0,
};

/** Nothing for an undo or a correction. */
export function cuesBetween(before: View, after: View): Cue[] {
  const fresh = ({ team, rank }: Shot): boolean =>
    !before.shots.some((old) => old.team === team && old.rank === rank);
  const shot = after.shots.length > before.shots.length && after.shots.findLast(fresh);
  const bout = after.bouts.length > before.bouts.length && after.bouts.at(-1);
  const cues: Cue[] = [];
  if (shot)
    cues.push({ kind: "launch", shot }, { kind: shot.hits.length ? "blast" : "splash", shot });
  else if (after.joker && !before.joker) cues.push({ kind: "joker" });
  else if (bout) cues.push({ kind: "bout", bout });
  if (after.result && !before.result) cues.push({ kind: "result" });
  return cues;
}

export class Director {
  private queue: Cue[] = [];
  private seen?: { game: string; view: View };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly begun: (cue: Cue) => void,
    private readonly redraw: () => void,
  ) {}

  get cue(): Cue | undefined {
    return this.queue[0];
  }

  /** The show never falls behind: a new move cuts the last one's scenes short. */
  follow(game: string, view: View | undefined, tempo = 1): void {
    const { seen } = this;
    this.seen = view && { game, view };
    if (!view || seen?.game !== game || view.shots.length < seen.view.shots.length) {
      this.play([]);
      return;
    }
    const cues = cuesBetween(seen.view, view);
    if (cues[0]) this.play(cues[0].kind === "result" ? [...this.queue, ...cues] : cues, tempo);
  }

  readonly cut = (): void => {
    this.play([]);
    this.redraw();
  };

  private play(queue: Cue[], tempo = 1): void {
    const [cue, ...rest] = queue;
    const playing = this.cue;
    clearTimeout(this.timer);
    this.queue = queue;
    if (!cue) return;
    if (cue !== playing) this.begun(cue);
    this.timer = setTimeout(() => {
      this.play(rest, tempo);
      this.redraw();
    }, MILLISECONDS[cue.kind] * tempo);
  }
}
