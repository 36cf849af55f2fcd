import type { Attacking } from "../../geometry/field.js";

/** What the offense declares before the snap. Players are named by track id, and the offense wears dark. */
export interface Play {
  readonly call: "run" | "pass";
  readonly lineOfScrimmage: number;
  readonly attacking: Attacking;
  readonly carrier: string;
  /** Null where nobody is the quarterback, which turns off the push rule and the drop-back limit. */
  readonly quarterback: string | null;
  /** base.mobile: only a quarterback on a mobile base can push. */
  readonly mobileBase: boolean;
  /** The interior linemen. */
  readonly linemen: readonly string[];
  /** house.push-again: true once a push has stopped this play or the quarterback has kept the ball. */
  readonly pushSpent: boolean;
}
