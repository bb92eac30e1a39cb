import { defineLab } from "../../tricks/lab";
import { SUITS } from "../../ui/cards";

defineLab("sandayi54", {
  trumps: SUITS,
  singles: true,
  examples: {
    title: "♥A、红桃5 都认",
    trick: "照出牌的先后写：♥A ♥3 ♠4",
    hand: "红桃59K 大王",
    play: "红桃9",
  },
});
