// The sheet of a release. An installed site has no menu to print from.
import { byId } from "../dom.js";

byId("print").addEventListener("click", () => print());
