import type { Attacking } from "../../geometry/field.js";
import type { Jersey } from "../../geometry/track.js";

/** What the offense declares before the snap. Players are named by track id. */
export interface Play {
  /** What the offense wears. It is dark if this is left out. */
  readonly offense?: Jersey;
  readonly call: "run" | "pass";
  readonly lineOfScrimmage: number;
  readonly attacking: Attacking;
  readonly carrier: string;
  /** This is null if nobody is the quarterback, which turns off the push rule and the drop-back limit. */
  readonly quarterback: string | null;
  /** base.mobile: only a quarterback on a mobile base can push. */
  readonly mobileBase: boolean;
  /** The interior linemen. */
  readonly linemen: readonly string[];
  /** house.push-again: true once a push has stopped this play or the quarterback has kept the ball. */
  readonly pushSpent: boolean;
  /** broken-tackles.beaten: the opponents whose tackle the carrier has broken, and who are still against him. */
  readonly beaten?: readonly string[];
}

export const offenseIn = (play: Pick<Play, "offense"> | null | undefined): Jersey => play?.offense ?? "dark";
