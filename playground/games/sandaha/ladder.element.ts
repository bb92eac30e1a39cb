import { TRUMPS } from "../../tricks/ladder";
import { defineLadder } from "../../tricks/ladder-example";

defineLadder("sandaha", TRUMPS);
