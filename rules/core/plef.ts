import type { Call } from "./call.js";
import type { Coach } from "./seats.js";

export const ANSWERS = ["agree", "disagree", "unsure"] as const;

export type Answer = (typeof ANSWERS)[number];
export type Answers = Readonly<Partial<Record<Coach, Answer>>>;

/** plef.agreed-final, plef.dispute: what the coaches' answers to one call come to. */
export function standingOf({ home, visitor }: Answers): "waiting" | "upheld" | "overruled" | "disputed" {
  if (home === "unsure" || visitor === "unsure") return "disputed";
  if (home === undefined || visitor === undefined) return "waiting";
  if (home !== visitor) return "disputed";
  return home === "agree" ? "upheld" : "overruled";
}

/** The calls that people must settle: earliest first, except that none comes before one that it depends on. */
export function inReviewOrder<C extends Call>(calls: readonly C[]): C[] {
  const stops = calls.filter((call) => call.stopsBoard).sort((a, b) => a.seconds - b.seconds);
  return [...new Set(stops.flatMap((call) => [...stops.filter(({ id }) => call.dependsOn.includes(id)), call]))];
}
