import { BookTabs } from "../../book/tabs";

class Mahjong32Book extends BookTabs {
  protected readonly game = "mahjong32";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-mahjong32-book", Mahjong32Book);
