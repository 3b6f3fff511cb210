// The page of one rule of the latest edition.
import { pageEdition } from "../addresses.js";
import { byId } from "../dom.js";
import { ruleActions } from "../rule/actions.js";
import { offerViews } from "../rule/views.js";

const views = document.getElementById("views");
if (views) offerViews(views, byId("main"));
const [copy, mark, status] = ruleActions(
  pageEdition,
  document.querySelector("h1")?.dataset.key ?? "",
);
byId("actions").prepend(copy, mark);
byId("actions").append(status);
