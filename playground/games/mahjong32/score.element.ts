import { defineScore } from "../../tiles/score";
import { VARIANT } from "./variant";

defineScore(VARIANT);
