import { defineCourse } from "../../tricks/course";
import { KIT } from "./kit";

defineCourse(KIT);
