import { trickKit } from "../../tricks/kit";

export const KIT = trickKit({
  game: "sandaha",
  title: "三打哈",
  emblem: "H7 H7 S2 BJ",
  advice: "王、7、2 都是主。叫分往下叫，闲家抓够这个分，庄家就垮。",
  kittyNote: "闲家用主牌赢下最后一轮，这里的分就算给闲家，还可能翻倍。",
  picking: "点一下选牌，横着划可以连选。",
});
