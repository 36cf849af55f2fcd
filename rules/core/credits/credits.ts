/** Who is credited for a finished play. */
import type { Game, SheetEntry } from "../game.js";
import { hasFumble, isPuntReturn, isReturn, isRush, isSack, isThrown, lastHolderOf } from "../play-kinds.js";
import type { PlayFigures } from "../report.js";
import type { RosteredTeam, RosterPlayer } from "../rosters.js";
import { opponentOf, type Coach } from "../seats.js";
import { CREDIT_ROLES, type CreditRole, type Sighting } from "./roles.js";

/** One role in a finished play, on a side that has a roster. */
export interface Credit {
  readonly role: CreditRole;
  readonly coach: Coach;
  /** This is null if nobody is credited. */
  readonly player: RosterPlayer | null;
  /** Whether the coaches have yet to say who it was. */
  readonly isAsked: boolean;
  /** Whether the credit rests on the coaches' word. */
  readonly isAnswered: boolean;
  /** The ids of the players whom the camera thinks likeliest. */
  readonly candidates: readonly string[];
}

const TACKLES = ["tackle", "sack", "unseen"];
const KICKS_AT_GOAL = ["good", "missed"];

export const isTackle = ({ result }: PlayFigures): boolean => TACKLES.includes(result);
export const isKickAtGoal = ({ result }: PlayFigures): boolean => KICKS_AT_GOAL.includes(result);

const offenseIf = (holds: boolean, { offense }: PlayFigures): Coach | null => (holds ? offense : null);

/** A safety may have been a tackle, and the sheet does not say. Nothing on a try from scrimmage is counted. */
const mayHaveTackler = (play: PlayFigures): boolean =>
  play.type !== "try" && (isTackle(play) || play.result === "safety");

const onsideScorerIn = ({ type, result, scores }: PlayFigures): Coach | null =>
  type === "onside" && result === "touchdown" ? (scores?.coach ?? null) : null;

const wasRecovered = (play: PlayFigures): boolean =>
  hasFumble(play) && play.type !== "try" && play.result !== "nobody-recovers";

/** The side whose player fills each role, or null if the play has no such role. */
const SIDE_IN_ROLE: Readonly<Record<CreditRole, (play: PlayFigures) => Coach | null>> = {
  kicker: (play) => offenseIf(play.type === "punt" || isKickAtGoal(play), play),
  passer: (play) => offenseIf(isThrown(play) || isSack(play), play),
  rusher: (play) => offenseIf(isRush(play), play),
  receiver: (play) => offenseIf(play.pass === "complete", play),
  returner: (play) =>
    isPuntReturn(play) ? opponentOf(play.offense) : (onsideScorerIn(play) ?? offenseIf(isReturn(play), play)),
  interceptor: ({ pass, offense }) => (pass === "intercepted" ? opponentOf(offense) : null),
  recoverer: (play) => (wasRecovered(play) ? lastHolderOf(play) : null),
  // A play has one tackler, so a sack comes before the tackle of whoever recovered its fumble.
  tackler: (play) =>
    isSack(play) ? opponentOf(play.offense) : mayHaveTackler(play) ? opponentOf(lastHolderOf(play)) : null,
};

const withId = ({ players }: RosteredTeam, id: string | null | undefined): RosterPlayer | null =>
  players.find((player) => player.id === id) ?? null;

/** The player of this team whom a base certainly is, if there is one. */
export function surePlayerOf(team: RosteredTeam, coach: Coach, sighting?: Sighting): RosterPlayer | null {
  const match = sighting?.isInDoubt === true ? null : sighting?.match;
  return match?.isSure === true && match.coach === coach ? withId(team, match.candidates.at(0)) : null;
}

/** The coaches' word comes before the camera's. A player who is no longer on the game's roster is asked about again. */
export function playCreditsOf({ rosters = {} }: Pick<Game, "rosters">, entry: SheetEntry): Credit[] {
  const { play, sightings, credited } = entry;
  if (play === null) return [];
  return CREDIT_ROLES.flatMap((role) => {
    const coach = SIDE_IN_ROLE[role](play);
    const team = coach && rosters[coach];
    if (!coach || !team) return [];
    const said = credited?.[role];
    const player = said === undefined ? surePlayerOf(team, coach, sightings?.[role]) : withId(team, said);
    const { match } = sightings?.[role] ?? (role === "receiver" ? sightings?.target : undefined) ?? {};
    const candidates = match?.coach === coach ? match.candidates : [];
    // A passer who goes too deep or out of bounds is sacked by nobody.
    const isNobody = said === null || (role === "tackler" && !mayHaveTackler(play) && !hasFumble(play));
    return [{ role, coach, player, isAsked: player === null && !isNobody, isAnswered: said !== undefined, candidates }];
  });
}
