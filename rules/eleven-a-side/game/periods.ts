/** The toss, the halves, overtime and timeouts. */
import { otherEnd, type Attacking } from "../../../geometry/field.js";
import { opponentOf, type Coach } from "../../core/seats.js";
import { beforeToss, playsLeft, type RequestOutcome, type Standing, type Terms } from "./standing.js";

export interface Toss {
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
  return { standing: { ...beforeToss(house), homeAttacks, openingReceiver: opponentOf(kicker), next } };
}

/** toss.half */
export function afterBreak(standing: Standing, { house }: Terms): RequestOutcome {
  const { next, score, homeAttacks, openingReceiver } = standing;
  if (next.kind !== "break" || openingReceiver === null) return { rule: "toss.half", refusal: "The half is not over." };
  const kickoff = { kind: "kickoff", kicker: openingReceiver } as const;
  return {
    standing: {
      ...beforeToss(house),
      period: "second",
      score,
      homeAttacks: otherEnd(homeAttacks),
      openingReceiver,
      next: kickoff,
    },
  };
}

/** game.length, house.td: ends a period that has run out, unless a try is still owed. */
export function withPeriodEnded(standing: Standing, { house }: Terms): Standing {
  const { period, score, next } = standing;
  const leader = score.home === score.visitor ? null : score.home > score.visitor ? "home" : "visitor";
  const final: Standing = { ...standing, next: { kind: "final", winner: leader } };
  if (period === "overtime") return leader === null ? standing : final;
  if (playsLeft(standing) > 0 || next.kind === "try") return standing;
  if (period === "first") return { ...standing, next: { kind: "break" } };
  if (leader !== null || !house.overtime.played) return final;
  const timeouts = { home: house.overtime.timeouts, visitor: house.overtime.timeouts };
  return { ...standing, period: "overtime", playsUsed: 0, playsAllowed: null, timeouts, next: { kind: "toss" } };
}

/** timeout.add, timeout.last: a timeout that is granted also lets the players be set again. */
export function afterTimeout(
  standing: Standing,
  coach: Coach,
  { hasSaidSet }: { readonly hasSaidSet: boolean },
): RequestOutcome {
  const { timeouts, playsAllowed, next } = standing;
  if (next.kind === "toss" || next.kind === "break" || next.kind === "final")
    return { rule: "house.timeout", refusal: "A timeout can be called only before a play." };
  if (timeouts[coach] === 0) return { rule: "timeout.none", refusal: "That side has no timeout left." };
  // A try does not count as a play, so being set for a try is not being set for the last play.
  const addsPlay = playsLeft(standing) > (hasSaidSet && next.kind !== "try" ? 1 : 0);
  return {
    standing: {
      ...standing,
      timeouts: { ...timeouts, [coach]: timeouts[coach] - 1 },
      playsAllowed: playsAllowed !== null && addsPlay ? playsAllowed + 1 : playsAllowed,
    },
  };
}
