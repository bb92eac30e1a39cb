import { BookTabs } from "../../book/tabs";

class SandahaBook extends BookTabs {
  protected readonly game = "sandaha";
  protected readonly fetchKit = () => import("./book");
}

customElements.define("kz-sandaha-book", SandahaBook);
