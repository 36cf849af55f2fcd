/** Who has the ball within a play. `offense` is always the side that started the play with it. */
import type { LivePlay } from "./position.js";

export type PlaySide = "offense" | "defense";

type Fumble = NonNullable<LivePlay["fumbles"]>[number];

export const otherSide = (side: PlaySide): PlaySide => (side === "offense" ? "defense" : "offense");

/** A loose ball counts as the fumbler's until somebody recovers it. */
export function sideWithBall(play: LivePlay | null): PlaySide {
  const fumble = play?.fumbles?.at(-1);
  if (fumble !== undefined) return fumble.recoveredBy ?? fumble.side;
  return play?.by === "interception" || play?.by === "punt" ? "defense" : "offense";
}

/** The fumble that nobody has recovered yet, if there is one. */
export const looseFumbleOf = (play: LivePlay | null): Fumble | null =>
  play?.fumbles?.find(({ recoveredBy }) => recoveredBy === null) ?? null;

/** The play's first fumble that the other side recovered, if there is one. */
export const lostFumbleOf = (play: LivePlay | null): Fumble | null =>
  play?.fumbles?.find(({ side, recoveredBy }) => recoveredBy === otherSide(side)) ?? null;
