import type { Variant } from "../../tiles/variant";

export const VARIANT: Variant = {
  game: "mahjong",
  title: "象棋麻将",
  sets: 2,
  copies: () => 4,
  emblem: ["將士象", "俥傌炮", "兵兵"],
  typedExample: "红车马炮 三个兵 一对卒",
  countHelp: "连自摸在内，不含庄家和连庄。",
  melds: () => ["chow", "pung", "kong", "concealed"],
  events: ({ added_kong }) => [
    "kong_replacement",
    "last_tile",
    "heavenly",
    ...(added_kong ? ["robbed_kong"] : []),
  ],
};
