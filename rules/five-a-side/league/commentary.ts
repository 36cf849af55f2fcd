/** A match in words. */
import { opponentOf } from "../../core/seats.js";
import { LENGTH_YARDS } from "../field.js";
import type { Period } from "../standing.js";
import type { PlayedDown, Result } from "./account.js";
import type { Athlete } from "./athlete.js";
import { creditsOf } from "./box-score.js";
import type { Matchup } from "./snapshot.js";

type Sides = Pick<Matchup, "home" | "visitor">;

const ordinal = (number: number): string => `${number}${["th", "st", "nd", "rd"][number > 3 ? 0 : number]}`;

export const periodName = ({ kind, number }: Period): string =>
  kind === "half" ? `${ordinal(number)} half` : `Overtime ${number}`;

export const downName = ({ down, ballOn, lineToGain }: PlayedDown): string =>
  `${ordinal(down)} & ${lineToGain >= LENGTH_YARDS ? "goal" : Math.max(1, Math.round(lineToGain - ballOn))}`;

/** Null for a game that was settled in its own time. */
export const decidedIn = ({ by, overtimeRounds }: Result): string | null =>
  by === "yards" ? "on yards" : by === "draw" ? "by lot" : overtimeRounds > 0 ? "in overtime" : null;

/** The winner comes first. */
export function scoreLineOf(sides: Sides, result: Result): string {
  const first = result.winner ?? "home";
  const scores = [first, opponentOf(first)].map((coach) => `${sides[coach].name} ${result.score[coach]}`);
  return [scores.join(", "), decidedIn(result) ?? []].flat().join(" ");
}

/** By their numbers in the play's film. */
export const castOf = (sides: Sides, { offense }: PlayedDown): Athlete[] => [
  ...sides[offense].athletes,
  ...sides[opponentOf(offense)].athletes,
];

function gainName(gainYards: number): string {
  const yards = Math.abs(Math.round(gainYards));
  return yards === 0 ? "no gain" : gainYards < 0 ? `a loss of ${yards}` : `${yards} ${yards === 1 ? "yard" : "yards"}`;
}

const HEADLINES: Readonly<Record<NonNullable<PlayedDown["ends"]>, string>> = {
  touchdown: "Touchdown",
  safety: "Safety",
  interception: "Intercepted",
  "lost-fumble": "Fumble lost",
  "dead-in-end-zone": "Ball lost in the end zone",
  downs: "Turnover on downs",
  cap: "Out of plays",
};

/** Null for a play that changes nothing but the down. */
export const headlineOf = ({ ends, firstDown }: PlayedDown): string | null =>
  ends !== null ? HEADLINES[ends] : firstDown ? "First down" : null;

export function commentaryOn(sides: Sides, play: PlayedDown): string {
  const cast = castOf(sides, play);
  const name = (number: number | undefined): string => cast[number ?? 0].name;
  const { passer, target, receiver, carrier, fumbler, tackler, taker } = creditsOf(play);
  const { kind } = play.ending;
  if (kind === "interception") return `${name(passer)} looks for ${name(target)}, and ${name(taker)} takes it.`;
  if (kind === "incomplete") {
    const touch = play.incidents.find((each) => each.kind === "drop" || each.kind === "tip");
    const fate =
      touch === undefined
        ? ": incomplete"
        : touch.by === target
          ? ", who drops it"
          : `, and ${name(touch.by)} knocks it away`;
    return `${name(passer)} looks for ${name(target)}${fate}.`;
  }
  if (kind === "lost-fumble") return `${name(fumbler ?? passer)} loses the ball, and ${name(taker)} falls on it.`;
  const action = receiver === undefined ? `${name(carrier)} carries` : `${name(passer)} to ${name(receiver)}`;
  const how = {
    touchdown: "",
    down: tackler === undefined ? ", and falls over" : `, brought down by ${name(tackler)}`,
    held: `, held up by ${name(tackler)}`,
    out: ", and out of bounds",
    loose: ". Nobody finds the ball",
    time: ", and time is up",
  }[kind];
  return `${fumbler === undefined ? "" : `${name(fumbler)} fumbles, but it stays with the offense. `}${action} for ${gainName(play.gainYards)}${how}.`;
}
