import { defineCalculator } from "../../tricks/calculator";
import { FORM } from "./score-form";

defineCalculator(FORM);
