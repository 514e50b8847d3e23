import { Rosters } from "../roster/Rosters.jsx";
import { defineWidget } from "../widgets.js";

defineWidget("roster", Rosters);
