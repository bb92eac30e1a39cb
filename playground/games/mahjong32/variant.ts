import type { Variant } from "../../tiles/variant";

export const VARIANT: Variant = {
  game: "mahjong32",
  title: "32 张象棋麻将",
  sets: 1,
  copies: (face) => ("卒兵".includes(face) ? 5 : "將帥".includes(face) ? 1 : 2),
  emblem: ["俥傌炮", "將帥"],
  typedExample: "红车马炮 一对卒",
  countHelp: "连胡牌、自摸在内，不含庄家和连庄。",
  players: { name: "players", choices: [2, 3, 4] },
  melds({ claims, kongs }) {
    if (claims === "free") return [];
    if (claims === "runs") return ["chow"];
    return kongs ? ["chow", "pung", "kong", "concealed"] : ["chow", "pung"];
  },
  events: ({ earthly, ready }) => [
    "last_tile",
    "heavenly",
    ...(earthly ? ["earthly"] : []),
    ...(ready ? ["ready"] : []),
  ],
};
