import { BookTabs } from "../../book/tabs";

class SubmarineBook extends BookTabs {
  protected readonly game = "submarine";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-submarine-book", SubmarineBook);
