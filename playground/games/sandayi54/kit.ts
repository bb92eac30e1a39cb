import { trickKit } from "../../tricks/kit";

export const KIT = trickKit({
  game: "sandayi54",
  title: "一副牌三打一",
  emblem: "D3 C10 S2 BJ",
  advice: "一次出一张，十二轮打完。最后一轮被闲家赢走，庄家就输。",
  kittyNote: "扣下的分不算给闲家。但闲家只要赢下最后一轮，就是抠底，庄家就输了。",
  picking: "点一下选牌，再点“出牌”。扣底时横着划可以连选。",
});
