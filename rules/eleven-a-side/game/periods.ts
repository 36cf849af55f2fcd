/** The toss, the periods, overtime and timeouts. */
import { otherEnd, type Attacking } from "../../../geometry/field.js";
import { opponentOf, type Coach } from "../../core/seats.js";
import { leagueRulesOf } from "../open/league-rules.js";
import {
  beforeToss,
  freshPeriod,
  isSuddenDeath,
  playsLeft,
  type RequestOutcome,
  type Standing,
  type Terms,
} from "./standing.js";

export interface Toss {
  /** Whoever chooses first, which is the loser of the toss if its winner has deferred. */
  readonly winner: Coach;
  readonly chooses: "kick" | "receive";
  /** The end that the kicking side picks. Overtime keeps the ends as they were. */
  readonly kickerDefends: Attacking;
}

/** toss.call, house.overtime */
export function afterToss(
  standing: Standing,
  { winner, chooses, kickerDefends }: Toss,
  { house }: Terms,
): RequestOutcome {
  if (standing.next.kind !== "toss") return { rule: "toss.call", refusal: "No toss is due." };
  const kicker = chooses === "kick" ? winner : opponentOf(winner);
  const next = { kind: "kickoff", kicker } as const;
  if (standing.period === "overtime") return { standing: { ...standing, next } };
  const homeAttacks = kicker === "home" ? otherEnd(kickerDefends) : kickerDefends;
  // The game's length can be changed for as long as the toss lasts.
  const fresh = { ...beforeToss(house), homeAttacks, openingReceiver: opponentOf(kicker), next };
  return { standing: leagueRulesOf(house).toss.mayDefer ? { ...fresh, chooser: opponentOf(winner) } : fresh };
}

/** toss.half, house.toss. `kicker` is named only where a coach has the choice. */
export function afterBreak(standing: Standing, { house }: Terms, kicker = standing.openingReceiver): RequestOutcome {
  const { next, score, homeAttacks, openingReceiver, quarter } = standing;
  if (next.kind !== "break" || kicker === null) return { rule: "toss.half", refusal: "The half is not over." };
  return {
    standing: {
      ...beforeToss(house),
      period: "second",
      // A game keeps the kind of period that it began with.
      quarter: quarter && quarter + 1,
      score,
      homeAttacks: otherEnd(homeAttacks),
      openingReceiver,
      next: { kind: "kickoff", kicker },
    },
  };
}

const NO_LIMIT = { playsAllowed: null, clock: undefined };

const hasRunOut = (standing: Standing): boolean =>
  standing.clock === undefined ? playsLeft(standing) <= 0 : standing.clock.leftSeconds <= 0;

/** game.length, house.td, house.periods, house.extra-period: ends a period that has run out, unless a try is still owed. */
export function withPeriodEnded(standing: Standing, { house }: Terms): Standing {
  const { period, quarter, score, homeAttacks, next } = standing;
  const leader = score.home === score.visitor ? null : score.home > score.visitor ? "home" : "visitor";
  const final: Standing = { ...standing, next: { kind: "final", winner: leader } };
  if (isSuddenDeath(standing)) return leader === null ? standing : final;
  if (!hasRunOut(standing) || next.kind === "try") return standing;
  const unlimited = { ...standing, ...NO_LIMIT };
  if (period === "overtime") return leader === null ? unlimited : final;
  if (quarter === 1 || quarter === 3)
    return { ...unlimited, ...freshPeriod(house), quarter: quarter + 1, homeAttacks: otherEnd(homeAttacks) };
  if (period === "first") return { ...standing, next: { kind: "break" } };
  if (leader !== null || !house.overtime.played) return final;
  const timeouts = { home: house.overtime.timeouts, visitor: house.overtime.timeouts };
  const length = leagueRulesOf(house)["extra-period"].isFull ? freshPeriod(house) : { playsUsed: 0 };
  return { ...unlimited, ...length, period: "overtime", timeouts, next: { kind: "toss" } };
}

/** timeout.add, timeout.last: a timeout that is granted also lets the players be set again. */
export function afterTimeout(
  standing: Standing,
  coach: Coach,
  { hasSaidSet, house }: Pick<Terms, "house"> & { readonly hasSaidSet: boolean },
): RequestOutcome {
  const { timeouts, playsAllowed, clock, next } = standing;
  if (next.kind === "toss" || next.kind === "break" || next.kind === "final")
    return { rule: "house.timeout", refusal: "A timeout can be called only before a play." };
  if (timeouts[coach] === 0) return { rule: "timeout.none", refusal: "That side has no timeout left." };
  // A try does not count as a play, so being set for a try is not being set for the last play.
  const addsPlay =
    leagueRulesOf(house).timeout.addsPlay && playsLeft(standing) > (hasSaidSet && next.kind !== "try" ? 1 : 0);
  return {
    standing: {
      ...standing,
      timeouts: { ...timeouts, [coach]: timeouts[coach] - 1 },
      ...(clock && { clock: { ...clock, isRunning: false } }),
      playsAllowed: playsAllowed !== null && addsPlay ? playsAllowed + 1 : playsAllowed,
    },
  };
}
