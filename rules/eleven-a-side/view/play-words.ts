/** The words for the phases that only the open rules' settings lead to. */
import { termFor } from "../../core/rulebook.js";
import { yardLineName } from "../../core/scrimmage.js";
import { breaksLeft, mayFumbleOnTackle } from "../moves/after-contact.js";
import type { Now, OPEN_PLAY_PHASES } from "../position.js";
import { attackingOf, defenseOf, holderOf, offenseOf } from "../sides.js";
import { pivotsAtStop, stopsLeft } from "../stops.js";
import { vocabulary } from "../vocabulary.js";

export type Words = readonly [headline: string, detail: string];

/** A yard line, as the side with the ball would say it. */
const spotName = (now: Now, spot: number | null | undefined): string =>
  yardLineName(spot ?? 0, attackingOf(now.position.standing, holderOf(now)), now.field);

/** What the side that holds the switch is told of its stops, or nothing if the rules count none. */
export function stopsInWords(now: Now): string {
  const left = stopsLeft(now);
  return left > 0 ? ` Let go to make a stop: ${left} left.` : "";
}

function ofStop(now: Now): Words {
  const most = pivotsAtStop(now);
  const pivots = `Each side may pivot ${most}, ${now.teams[holderOf(now)]} first. An engaged player stays as he is, unless he has the ball.`;
  return ["Stop", `${most === 0 ? "Nobody may be pivoted." : pivots} Stops left: ${stopsLeft(now)}.`];
}

function ofContact(now: Now): Words {
  const { kind = "tackle", spot } = now.position.play?.contact ?? {};
  const ways = [...(breaksLeft(now) > 0 ? ["is broken"] : []), ...(mayFumbleOnTackle(now) ? ["causes a fumble"] : [])];
  return [
    `${termFor(vocabulary, kind).name} at ${spotName(now, spot)}`,
    `Leave the players where they are, and decide in your league's way whether it ${["holds", ...ways].join(", or ")}.`,
  ];
}

export const OPEN_PLAY_WORDS: Readonly<Record<(typeof OPEN_PLAY_PHASES)[number], (now: Now) => Words>> = {
  punt: (now) => [
    `${now.teams[offenseOf(now)]} to punt`,
    "Line up on each side of the ball and kick. Then say where it came down.",
  ],
  punted: (now) => [
    `Punt to ${now.teams[defenseOf(now)]}`,
    `Set the returner down with his front at ${spotName(now, now.position.play?.puntSpot)}. The receivers pivot, then the kickers.`,
  ],
  stop: ofStop,
  contact: ofContact,
  fumble: (now) => [
    `Fumble by ${now.teams[holderOf(now)]}`,
    `Lay the ball at ${spotName(now, now.position.play?.looseSpot)}, near the fumbler but touching nobody. Both sides may pivot unengaged players.`,
  ],
};
