/** Every `StopRule`. One line here gives a rule its call at a table, in `analyze` and in video review. */
export { dropback } from "./dropback.js";
export { outOfBounds } from "./out-of-bounds.js";
export { push } from "./push.js";
export { sack } from "./sack.js";
export { tackle } from "./tackle.js";
export { touchdown } from "./touchdown.js";
