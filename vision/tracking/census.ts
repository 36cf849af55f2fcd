import type { Kernel } from "../kernel/kernel.js";

/** How many of the tracked bases are in each condition. In most frames this shows that none needs a closer look. */
interface Census {
  readonly expected: number;
  readonly offCourse: number;
  readonly hidden: number;
  readonly poorlyFitted: number;
  /** The earliest time at which the identity of a base in sight was last accepted. */
  readonly identifiedSeconds: number;
}

export function censusOf({ run, result, tracked }: Kernel): Census {
  run.countBodies(tracked.length);
  return {
    expected: result[0],
    offCourse: result[1],
    hidden: result[2],
    poorlyFitted: result[3],
    identifiedSeconds: result[4],
  };
}
