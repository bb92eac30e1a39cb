import { defineLab } from "../../tricks/lab";
import { TRUMPS } from "../../tricks/ladder";

defineLab("sandaha", {
  trumps: TRUMPS,
  singles: false,
  absent: ["3", "4"],
  examples: {
    title: "♥AA、一对红桃5 都认",
    trick: "一家一行，或用 / 隔开：♥AA / ♥8 ♥9",
    hand: "红桃559K 大王",
    play: "红桃55",
  },
});
