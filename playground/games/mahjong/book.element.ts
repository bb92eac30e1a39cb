import { BookTabs } from "../../book/tabs";

class MahjongBook extends BookTabs {
  protected readonly game = "mahjong";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-mahjong-book", MahjongBook);
