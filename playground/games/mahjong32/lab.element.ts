import { defineLab } from "../../tiles/lab";
import { VARIANT } from "./variant";

defineLab(VARIANT);
