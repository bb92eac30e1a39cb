import { defineCourse } from "../../tiles/course";
import { KIT } from "./kit";

defineCourse(KIT);
