import { html } from "lit";
import { trickKit } from "../../tricks/kit";

export const KIT = trickKit({
  game: "sandayi",
  title: "三打一",
  emblem: "H5 H5 SK BJ",
  advice: html`上桌推荐选<b>“均衡”</b>：叫分有高有低，庄闲都有得打。`,
  kittyNote: "闲家赢下最后一轮，这里的分就乘上倍数，算给闲家。",
  picking: "点一下选牌，横着划可以连选。",
});
