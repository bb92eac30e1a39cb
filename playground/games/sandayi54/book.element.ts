import { BookTabs } from "../../book/tabs";

class Sandayi54Book extends BookTabs {
  protected readonly game = "sandayi54";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-sandayi54-book", Sandayi54Book);
