/** What 打潜艇 brings to the table. */
import { html } from "lit";
import * as v from "valibot";
import type { Kit } from "../../table/kit";
import { card, RANKS, SUITS } from "../../ui/cards";
import { field, stepper, typedSchema } from "../../ui/controls";
import { linkTo } from "../../ui/url-state";
import { steps } from "../../ui/verdict";
import { Board } from "./board";
import { HAND_NAMES } from "./hand-signs";
import { teamCountField } from "./score-form";
import { standings } from "./standings";
import { teamName, teamTag } from "./teams";

export const KIT: Kit<"submarine"> = {
  game: "submarine",
  title: "打潜艇",
  felt: "kz-felt kz-waters",
  form: {
    terms: {},
    emblem: ["S7", "HA", "C10", "DK"].map((code) => card(code)),
    begin: "开战",
    showsRules: true,
    seats: ({ teams }) =>
      SUITS.slice(0, Number(teams)).map((team) => ({ name: teamName(team), label: teamTag(team) })),
    fields(_terms, rules, change) {
      const sizes = { low: 1, high: RANKS.length };
      const size = stepper(
        "每组人数",
        v.parse(typedSchema, rules.size),
        (next) => change({ rules: { ...rules, size: next } }),
        sizes,
      );
      return html`${teamCountField(Number(rules.teams), (teams) => change({ rules: { ...rules, teams } }))}
        ${field("每组人数", size, { inline: true })}`;
    },
  },
  party: { seconds: 20, load: async () => (await import("./party/party")).SubmarineParty },
  board: (host) => new Board(host),
  settlement({ view: { result, seas }, places }) {
    const out = Object.fromEntries(seas.map((sea) => [sea.team, sea.out]));
    const totals = seas.flatMap(({ team }, seat) =>
      places[seat]?.total === undefined ? [] : [[team, places[seat].total]],
    );
    return (
      result &&
      html`<div class="kz-form kz-game-over">
        <h2>这一局打完了</h2>
        ${standings(result, totals.length ? Object.fromEntries(totals) : undefined)}${steps("submarine", result.steps)}
        <a class="kz-button kz-quiet kz-no-picture" href=${linkTo("submarine/score/", { out, cheated: [] })}>用计分器看</a>
      </div>`
    );
  },
  duty: ({ phase }) => (phase === "throw" ? "轮到你们出拳" : "轮到你们藏潜艇"),
  piece: (code) => card(code),
  words(action, secret) {
    switch (action.type) {
      case "throw":
        return `出${HAND_NAMES[action.hand]}`;
      case "draw":
        return "抽鬼牌";
      case "deploy":
        return secret ? "藏好了潜艇" : `藏在 ${action.ranks.join("、")}`;
      case "fire":
        return `打${teamName(action.team)} ${action.rank}`;
    }
  },
  call({ call, piece }) {
    if (call === "joker") return piece === "BJ" ? "大鬼，顺时针" : "小鬼，逆时针";
    return (
      piece &&
      `${teamName(piece.charAt(0))} ${piece.slice(1)}，${call === "hit" ? "打中了" : "没中"}`
    );
  },
};
