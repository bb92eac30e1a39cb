import { expect, test, vi } from "vitest";
import { Director } from "../../../playground/games/submarine/show/director";
import type { View } from "../../../playground/games/submarine/types";

/** Such as "H7 S2!", where the second hits. */
function after(shots: string): View {
  const fired = shots.split(" ").filter(Boolean);
  return {
    bouts: [],
    joker: "BJ",
    shots: fired.map((shot) => ({ team: shot[0], rank: shot[1], hits: shot[2] ? [1] : [] })),
  } as unknown as View;
}

function watching(shots: string): { director: Director; played: string[] } {
  vi.useFakeTimers();
  const played: string[] = [];
  const director = new Director(({ kind }) => played.push(kind), vi.fn());
  director.follow("one", after(shots));
  return { director, played };
}

test("a shot builds up and lands once, however often it is drawn", () => {
  const { director, played } = watching("H7");
  director.follow("one", after("H7 S2!"));
  director.follow("one", after("H7 S2!"));
  expect(played).toEqual(["launch"]);
  vi.runAllTimers();
  expect([played, director.cue]).toEqual([["launch", "blast"], undefined]);
});

test("a new shot cuts the last one short", () => {
  const { director, played } = watching("");
  director.follow("one", after("H7!"));
  director.follow("one", after("H7! S2"));
  vi.runAllTimers();
  expect(played).toEqual(["launch", "launch", "splash"]);
});

test("an undo stops the scene, and a correction or another game starts none", () => {
  const { director, played } = watching("H7");
  director.follow("one", after("H7 S2!"));
  director.follow("one", after("H7"));
  director.follow("one", after("H8!"));
  director.follow("two", after("H8! S3"));
  vi.runAllTimers();
  expect(played).toEqual(["launch"]);
});
