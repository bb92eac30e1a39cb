import { TRUMPS } from "../../tricks/ladder";
import { defineLadder } from "../../tricks/ladder-example";

defineLadder("sandayi", TRUMPS);
