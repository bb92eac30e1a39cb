/** The running totals as lines. Each ends at its name, so that colour is not needed to read it. */
import { html, nothing, svg } from "lit";
import { type BookKit, columnTag } from "./kit";
import { figure, type Ledger } from "./ledger";

const MOST_LINES = 8;
/** The room that a name needs, as a part of the chart's height. */
const NAME_GAP = 100 / 9;

/** Heights from the top, in order, moved apart until none overlaps or falls off the bottom. */
function spread(heights: readonly number[]): number[] {
  let floor = -NAME_GAP;
  return heights.map((height, index) => {
    const lowest = 100 - (heights.length - 1 - index) * NAME_GAP;
    floor = Math.min(Math.max(height, floor + NAME_GAP), lowest);
    return floor;
  });
}

interface Line {
  name: string;
  tag: unknown;
  place: number;
  total: number;
  /** The total at each step. */
  running: number[];
}

/** `steps` are the points' distances from the start, and `limits` name the first and the last. */
export function lineChart(every: Line[], steps: number[], limits: [string, string]): unknown {
  const last = steps.at(-1) ?? 0;
  if (last < 2) return nothing;
  const lines = every
    .map((line, index) => ({ ...line, colour: index % MOST_LINES }))
    .sort((a, b) => a.place - b.place)
    .slice(0, MOST_LINES);
  const all = lines.flatMap(({ running }) => running);
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const y = (total: number): number => (high > low ? ((high - total) / (high - low)) * 100 : 50);
  const ends = spread(lines.map(({ total }) => y(total)));
  const points = (totals: number[]): string =>
    totals.map((total, at) => `${((steps[at] ?? 0) / last) * 100},${y(total)}`).join(" ");
  const ticks = [...new Set([high, 0, low])].filter(
    (tick) => tick === 0 || Math.abs(y(tick) - y(0)) > NAME_GAP,
  );
  const words = lines.map(({ name, total }) => `${name} ${total}`).join("，");
  return html`<div class="kz-book-chart" role="img" aria-label="总分走势。现在${words}">
    <div class="kz-book-ticks">
      ${ticks.map((tick) => html`<span style="top:${y(tick)}%">${figure(tick)}</span>`)}
    </div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d="M0 ${y(0)}H100" />
      ${lines.map(({ colour, running }) => svg`<polyline data-colour=${colour} points=${points(running)} />`)}
    </svg>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${lines.map(({ colour, total }, at) => svg`<line data-colour=${colour} x1="0" y1=${y(total)} x2="100" y2=${ends[at]} />`)}
    </svg>
    <div class="kz-book-ends">
      ${lines.map(({ colour, tag }, at) => html`<span data-colour=${colour} style="top:${ends[at]}%">${tag}</span>`)}
    </div>
    <p><span>${limits[0]}</span><span>${limits[1]}${every.length > MOST_LINES ? `（前 ${MOST_LINES} 名）` : ""}</span></p>
  </div>`;
}

export function chart(kit: BookKit, { chart: { rows, series }, columns, hands }: Ledger): unknown {
  const lines = columns.map((column, index) => ({
    ...column,
    tag: columnTag(kit, column),
    running: series[index] ?? [],
  }));
  return lineChart(lines, rows, ["开局", `第 ${hands} 局`]);
}
