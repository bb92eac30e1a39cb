import { defineLadder } from "../../tricks/ladder-example";
import { SUITS } from "../../ui/cards";

defineLadder("sandayi54", SUITS);
