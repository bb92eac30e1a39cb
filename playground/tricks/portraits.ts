/** The figures on the court cards and jokers, and a face for each seat. portraits.css colours them. */
import { html, svg } from "lit";

/** Shapes by their paint, from the back to the front. */
type Drawing = [paint: string, path: string][];

const ROBE: Drawing = [
  ["robe", "M0 40v-8q1-6 8-7h8q7 1 8 7v8z"],
  ["gold", "m7 25 5 7 5-7 3 1-6.5 9v5h-3v-5L4 26z"],
];
const HEAD: Drawing = [
  ["skin", "M6.5 12h11v7q0 4-3 5.5V27L12 30l-2.5-3v-2.5q-3-1.5-3-5.5z"],
  ["ink", "M8.5 16h2v1.7h-2zm5 0h2v1.7h-2z"],
];
const JESTER: Drawing = [
  ["robe", "M0 40v-8q1-6 8-7h8q7 1 8 7v8z"],
  ["gold", "m7 24-6 7 6-1 1 6 4-4 4 4 1-6 6 1-6-7z"],
  ...HEAD,
  ["robe", "M6 14Q6 9 1 11q1-8 8-3 0-4 3-6 3 2 3 6 7-5 8 3-5-2-5 3z"],
  ["gold", "M6 12.5h12v2H6zM2 10a2 2 0 1 0 .1 0M12 0a2 2 0 1 0 .1 0M22 10a2 2 0 1 0 .1 0"],
  ["red", "M12 17.5a1.4 1.4 0 1 0 .1 0M8.5 20.5q3.5 2 7 0-3.5 5.5-7 0"],
];
const COURT: Record<string, Drawing> = {
  K: [
    ["grey", "M5 12h14l2 13H3z"],
    ...ROBE,
    ...HEAD,
    ["grey", "M6.5 19q2 2 5.5 0 3.5 2 5.5 0 1 8-5.5 13-6.5-5-5.5-13"],
    ["red", "M7 9q5-9 10 0zm3.5 13h3v1.2h-3z"],
    ["gold", "M5 14 3 3l5 5 4-7 4 7 5-5-2 11z"],
    ["red", "m12 8 2 2.5-2 2.5-2-2.5z"],
  ],
  Q: [
    ["ink", "M12 7q9 0 8 11 4 9-2 11H6q-6-2-2-11-1-11 8-11"],
    ...ROBE,
    ...HEAD,
    ["ink", "M6 16v-6h12v6q-4-1-6-4-2 3-6 4"],
    ["gold", "M6.5 10 5 4l4 2.5L12 2l3 4.5L19 4l-1.5 6q-5.5-2-11 0"],
    ["red", "M10 21.5q2-1.5 4 0-2 2.5-4 0M12 5.5a1.2 1.2 0 1 0 .1 0"],
  ],
  J: [
    ["hair", "M5 12h14l1 11H4z"],
    ...ROBE,
    ...HEAD,
    ["gold", "M13 9q1-8 10-8-1 7-7 9z"],
    ["robe", "M4 14Q0 7 10 6.5 21 6 20 14q-8-2-16 0"],
    ["red", "M10 21.2h4q-2 2.3-4 0"],
  ],
  BJ: JESTER,
  LJ: JESTER,
};

const EYES = "M8.5 12a1.2 1.2 0 1 0 .1 0m6.9 0a1.2 1.2 0 1 0 .1 0";
/** A panda, a fox, a rabbit and a tiger. */
const ANIMALS: Drawing[] = [
  [
    ["ink", "M6 3.5a3 3 0 1 0 .1 0M18 3.5a3 3 0 1 0 .1 0"],
    ["white", "M12 5.5a8.5 8 0 1 0 .1 0"],
    ["ink", "M6 15q0-4.5 3.5-4 2 3-2 5zm12 0q0-4.5-3.5-4-2 3 2 5zm-7.7 1.5h3.4L12 18.5z"],
    ["white", "M8.7 12.2a.8.8 0 1 0 .1 0m6.5 0a.8.8 0 1 0 .1 0"],
  ],
  [
    ["fur", "m4.5 3.5 5 4h5l5-4L21 15l-9 6-9-6z"],
    ["white", "M3 15q6-1.5 9 4 3-5.5 9-4-3 5-9 6.5Q6 20 3 15"],
    ["ink", `${EYES}M10.3 18.5h3.4L12 20.7z`],
  ],
  [
    ["white", "M8.5 1a2.2 5.5 0 1 0 .1 0m6.9 0a2.2 5.5 0 1 0 .1 0M12 8a7.5 7 0 1 0 .1 0"],
    ["red", "M8.5 3a.7 3 0 1 0 .1 0m6.9 0a.7 3 0 1 0 .1 0m-5 13h2.8L12 17.8z"],
    ["ink", EYES],
  ],
  [
    ["gold", "M6 4a3 3 0 1 0 .1 0M18 4a3 3 0 1 0 .1 0M12 5.5a8.5 8 0 1 0 .1 0"],
    ["white", "M12 15a4.5 3 0 1 0 .1 0"],
    [
      "ink",
      `${EYES}M10.3 16h3.4L12 18zM9.5 7h5v1h-5zm0 2.5h5v1h-5zm2-2.5h1v5h-1zm-8 6 3 2-2.7 1zm17 0-3 2 2.7 1z`,
    ],
  ],
];

function shapes(drawing: Drawing = []): unknown {
  return drawing.map(([paint, path]) => svg`<path data-paint=${paint} d=${path} />`);
}

/** Undefined for a card that has pips. */
export function courtFigure(code: string): unknown {
  const drawing = COURT[code] ?? COURT[code.slice(1)];
  return (
    drawing &&
    html`<svg class="sdy-court" viewBox="0 0 24 40" aria-hidden="true">${shapes(drawing)}</svg>`
  );
}

export function avatar(seat: number): unknown {
  return html`<svg class="sdy-avatar" viewBox="0 0 24 24" aria-hidden="true" data-animal=${seat}>${shapes(ANIMALS[seat])}</svg>`;
}
