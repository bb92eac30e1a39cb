import { BookTabs } from "../../book/tabs";

class SandayiBook extends BookTabs {
  protected readonly game = "sandayi";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-sandayi-book", SandayiBook);
