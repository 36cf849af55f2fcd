/** What a finished run of the board changes, and what it leaves for the coaches to confirm. */
import { downfield, yardLineAt } from "../../geometry/field.js";
import { farthestPoint, gapBetween } from "../../geometry/outline.js";
import { opposite } from "../../geometry/pose.js";
import { ballIn, otherJersey, type Track } from "../../geometry/track.js";
import type { Proposal } from "../core/events.js";
import { inReviewOrder } from "../core/plef.js";
import type { Advance, Claim, FinishedRun } from "../core/rulebook.js";
import { TAP_SECONDS } from "../core/turn.js";
import { frontOf, holdersJerseyOf, playerOf, standingIn } from "./roles.js";
import { KITS } from "./kits.js";
import { claimOfCatch, toucherOf } from "./moves/catching.js";
import { judgeSimulatedPass } from "./passing/catches.js";
import { isIn, withPlay, type LivePlay, type Now, type Position } from "./position.js";
import { looseFumbleOf } from "./possession.js";
import { ballOf } from "./sides.js";
import { fromHoldersGoal, isScoringSpot, shortOfGoal } from "./spots.js";
import { mayStop, stopped } from "./stops.js";

/** house.ps-tie: touches within one frame of each other cannot be put in order. */
const TOGETHER_SECONDS = 0.034;

/** A catcher's engagement is read from one frame, at rest or not, so a gap this near its limit settles nothing. */
const NEARLY_ENGAGED_MM = 1.5;

/** A carrier who was ruled short of the goal line, and then gains this much, may well have reached it. */
const FARTHER_IN_YARDS = 1;

const TIED = "More than one base reached the ball, too close together for the camera to put them in order.";
const WHOSE_RECOVERY = "The camera could not tell the team of the base that reached the ball.";
const WENT_FARTHER_IN = "He was ruled short of the goal line, and went farther before he was stopped.";
const MAY_BE_ENGAGED = "He reached the ball, but an opponent was too near to say whether he was engaged.";

const unclear = (call: Proposal, reason: string): Proposal => ({
  ...call,
  certainty: "unclear",
  reason: call.reason ?? reason,
});

/** Updates the play with the clear calls up to that moment that do not stop the board. */
function seenBy(seconds: number, live: LivePlay, calls: readonly Proposal[]): LivePlay {
  const seen = (kind: string): Proposal[] =>
    calls.filter((call) => call.kind === kind && call.certainty === "clear" && call.seconds <= seconds);
  const hasParted = (id: string): boolean =>
    calls.some((call) => call.kind === "broke-free" && call.bases[1] === id && call.seconds <= seconds);
  return {
    ...live,
    ...(live.beaten && { beaten: live.beaten.filter((id) => !hasParted(id)) }),
    touchedLine: live.touchedLine || seen("touched-line").length > 0,
    steppedOut: [...new Set([...live.steppedOut, ...seen("stepped-out").map(({ bases }) => bases[0])])],
    inOwnEndZone: live.inOwnEndZone && seen("got-out").length === 0,
  };
}

function noted(now: Now, live: LivePlay, { calls, stoppage, lastScene }: FinishedRun): Position {
  const carrier = lastScene?.tracks.find(({ id }) => id === live.carrier);
  return withPlay(now.position, {
    ...seenBy(Infinity, live, calls),
    ranSeconds: live.ranSeconds + (stoppage.why === "no-power" ? 0 : stoppage.ranSeconds),
    carrierSpot: carrier === undefined ? live.carrierSpot : frontOf(now, carrier),
  });
}

function isNearlyEngaged(now: Now, player: Track): boolean {
  const { contact, engaged } = now.settings;
  const limitMm = contact.touchingMm + engaged.extraMm;
  const opponents = standingIn(now, otherJersey(player.jersey));
  return opponents.some((other) => Math.abs(gapBetween(player, other).gapMm - limitMm) < NEARLY_ENGAGED_MM);
}

/** fumbles.recovery: a tie goes to the side that fumbled. The ball is spotted where it came loose. */
function recoveryClaim(then: Now, call: Proposal, players: readonly Track[], spot: number): Claim {
  const taker = players.find(({ jersey }) => jersey === holdersJerseyOf(then)) ?? players.at(0);
  const kind = taker === undefined || taker.jersey === holdersJerseyOf(then) ? "own-recovery" : "lost-fumble";
  const measured = { ...call, rule: "fumbles.recovery" };
  return {
    call: taker === undefined || taker.doubt === "team" ? unclear(measured, WHOSE_RECOVERY) : measured,
    move: { kind, spot, ...(taker && { player: taker.id }) },
  };
}

/** ps.catch, ps.other, ps.tie, onside.live, house.onside */
function touchClaim(then: Now, touches: readonly Proposal[]): Claim {
  const [first] = touches;
  const call = touches.length > 1 ? unclear(first, TIED) : first;
  const players = touches.flatMap(({ bases }) => playerOf(then, bases[0]) ?? []);
  const spotOf = (id: string): number => touches.find(({ bases }) => bases[0] === id)?.spot ?? first.spot;
  const fumble = looseFumbleOf(then.position.play);
  if (fumble !== null) return recoveryClaim(then, call, players, fumble.spot);
  if (isIn(then, "scramble")) {
    const favored = then.settings.onside.tieToKickers ? KITS.defense(then) : KITS.offense(then);
    const taker = players.find(({ jersey }) => jersey === favored) ?? players.at(0);
    return {
      call: { ...call, rule: "onside.live" },
      move: {
        kind: taker?.jersey === KITS.defense(then) ? "kickers-recover" : "recovered",
        spot: spotOf(taker?.id ?? ""),
      },
    };
  }
  const move = claimOfCatch(
    judgeSimulatedPass(
      players.map((player) => toucherOf(then, player)),
      then.position.play?.ranSeconds ?? 0,
    ),
    spotOf,
  );
  const mayBeEngaged = /^(catch|pick)/.test(move.kind) && players.some((player) => isNearlyEngaged(then, player));
  return { move, call: mayBeEngaged ? unclear(call, MAY_BE_ENGAGED) : call };
}

/** push.late, house.push-time: a board that the camera stopped was stopped in time, however long that took. */
function ranOnSeconds(now: Now, call: Proposal, { stoppage, startSeconds }: FinishedRun): number {
  const isOurLag = !isIn(now, "snap") || (stoppage.why === "call" && call.certainty === "clear");
  return isOurLag ? 0 : startSeconds + stoppage.ranSeconds - call.sinceSnapSeconds;
}

/** Where the carrier is down, by a call that ends the play at a spot. */
function downAt(then: Now, call: Proposal, { calls }: FinishedRun): Claim {
  const { kind } = call;
  const { carrier = null, carrierSpot = null, inOwnEndZone = false } = then.position.play ?? {};
  // A call gives the spot of the player whom it is about, who need not be the carrier.
  const carrierTrack = call.bases[0] === carrier ? undefined : playerOf(then, carrier);
  const spot = carrierTrack === undefined ? call.spot : frontOf(then, carrierTrack);
  const yards = fromHoldersGoal(then, spot);
  // The judge suppresses a touchdown that was overruled, for as long as the carrier stays in the end zone.
  const wasRuledShort = carrierSpot !== null && isScoringSpot(then, carrierSpot);
  const isAsked = calls.some((other) => other.kind === "touchdown");
  if (wasRuledShort && !isAsked && yards >= fromHoldersGoal(then, carrierSpot) + FARTHER_IN_YARDS)
    return { call: unclear(call, WENT_FARTHER_IN), move: { kind: "touchdown" } };
  if (yards <= 0 && inOwnEndZone && calls.some((other) => other.kind === "got-out"))
    // house.safety: leaving the end zone later in the run must not turn this into a safety.
    return { call, move: { kind: "never-out" } };
  return { call, move: { kind, spot: wasRuledShort || isAsked ? shortOfGoal(then, spot) : spot } };
}

function claimOf(then: Now, call: Proposal, run: FinishedRun): Claim {
  const { kind, spot } = call;
  if (kind === "push") return { call, move: { kind, ranOnSeconds: ranOnSeconds(then, call, run) } };
  if (kind === "overrun") return { call, move: { kind: "incomplete" } };
  if (kind === "defensive-interference") return { call, move: { kind, spot } };
  const isUnspotted = ["touchdown", "stalled", "offensive-interference"].includes(kind);
  return isUnspotted ? { call, move: { kind } } : downAt(then, call, run);
}

function cameraClaims(now: Now, live: LivePlay, run: FinishedRun): Claim[] {
  /** The game and the board as they were at a call's moment. */
  const asAt = ({ seconds, sinceSnapSeconds }: Proposal): Now => {
    const ranSeconds = live.ranSeconds + sinceSnapSeconds - run.startSeconds;
    const play = { ...seenBy(seconds, live, run.calls), ranSeconds };
    return { ...now, position: { ...now.position, play }, scene: run.sceneAt(seconds) };
  };
  const calls = inReviewOrder(run.calls);
  const touches = calls.filter(({ kind }) => kind === "ball-touched");
  const tied = new Set<Proposal>();
  const claims = calls.flatMap((call): Claim[] => {
    if (tied.has(call)) return [];
    if (!touches.includes(call)) return [claimOf(asAt(call), call, run)];
    const others = touches.filter(
      (other) =>
        !tied.has(other) &&
        other.bases[0] !== call.bases[0] &&
        Math.abs(other.seconds - call.seconds) <= TOGETHER_SECONDS,
    );
    for (const touch of [call, ...others]) tied.add(touch);
    return [touchClaim(asAt(call), [call, ...others])];
  });
  const veiled = isIn(now, "flight") && now.settings.proposal.hidePassCalls;
  return claims.map((claim) => ({ ...claim, veiled }));
}

/** ps.miss, onside.live: nobody reached the ball in its time. */
function timeClaims(now: Now, { stoppage, lastScene }: FinishedRun): Claim[] {
  if (stoppage.why !== "time") return [];
  if (isIn(now, "flight")) return [{ move: { kind: "incomplete" }, call: null }];
  if (looseFumbleOf(now.position.play) !== null) return [{ move: { kind: "nobody-recovers" }, call: null }];
  const ball = ballIn(lastScene ?? {}).at(0);
  const nearEnd = ball && farthestPoint(ball, opposite(downfield(ballOf(now).attacking)));
  const spot = nearEnd ? yardLineAt(now.field, nearEnd.xMm) : (now.position.play?.looseSpot ?? 0);
  return [{ move: { kind: "recovered", spot }, call: null }];
}

export function review(before: Now, run: FinishedRun): Advance<Position> {
  const { play } = before.position;
  if (play === null) return { position: before.position };
  const now = { ...before, position: noted(before, play, run) };
  const claims = [...cameraClaims(now, play, run), ...timeClaims(now, run)];
  // switch.offense, house.cap: the quarterback's stop is spent only if the holder lets go by choice. Letting go because
  // an advising camera made a call does not spend it.
  const wasTold = run.calls.some(({ stopsBoard, certainty }) => stopsBoard && certainty === "clear");
  const wasMeant = run.stoppage.why === "released" && run.stoppage.ranSeconds >= TAP_SECONDS && !wasTold;
  return { position: wasMeant && mayStop(now) ? stopped(now) : now.position, claims };
}
