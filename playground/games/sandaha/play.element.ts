import { defineTable } from "../../table/element";
import { KIT } from "./kit";

defineTable(KIT);
