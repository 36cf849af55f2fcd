/** How `USUAL_RULEBOOK` reads a line-up. A page imports this file so that it need not load the whole rulebooks. */
export { lineUpRules as USUAL_LINE_UP_RULES } from "./eleven-a-side/video/line-up-rules.js";
