/** The rules of BuzzBall that only a person can apply. A ruling on a dispute may cite one. */
export const CITATIONS = {
  "tackle.overhang": "An overhanging platform counts on the carrier or a receiver, and not on a tackler",
  "base.swap": "A base or its parts may be changed only before the set-up ends",
  "ttqb.role": "A TTQB only stands in to pass or to kick",
  "conduct.hands": "A coach needs permission to touch the other side's players",
  "conduct.unlisted": "What the rules do not list needs an official's permission first",
} as const;
