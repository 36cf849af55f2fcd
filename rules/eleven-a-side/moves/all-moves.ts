import { MoveTable } from "../../core/move-table.js";
import { STOP_RULES } from "../detectors/stop-rules.js";
import { AFTER_CONTACT } from "./after-contact.js";
import { AT_THE_STOP } from "./at-the-stop.js";
import { CALLING } from "./calling.js";
import { CARRYING, downByRule } from "./carrying.js";
import { CATCHING } from "./catching.js";
import { CLOCK_MOVES } from "./clock.js";
import { FLAGS } from "./flags.js";
import { FUMBLING } from "./fumbling.js";
import { GETTING_SET } from "./getting-set.js";
import { KICKING } from "./kicking.js";
import { PERIODS } from "./periods.js";
import { PUNT_RETURN } from "./punt-return.js";
import { STOPPING } from "./stopping.js";

const GROUPS = [
  CALLING,
  GETTING_SET,
  AT_THE_STOP,
  CATCHING,
  CARRYING,
  STOPPING,
  AFTER_CONTACT,
  FUMBLING,
  KICKING,
  PUNT_RETURN,
  PERIODS,
  CLOCK_MOVES,
  FLAGS,
];

const RULES_WITHOUT_MOVES = STOP_RULES.filter(
  ({ topic }) => topic.stopsBoard && !GROUPS.some((group) => topic.kind in group),
);

export const MOVES = new MoveTable([
  ...GROUPS,
  ...RULES_WITHOUT_MOVES.map((rule) => ({ [rule.topic.kind]: downByRule(rule) })),
]);
