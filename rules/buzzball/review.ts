/** What a finished run of the board changes, and what it leaves for the coaches to confirm. */
import { downfield, yardLineAt } from "../../geometry/field.js";
import { farthestPoint, gapBetween } from "../../geometry/outline.js";
import { opposite } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import type { Proposal } from "../core/events.js";
import type { Move } from "../core/move.js";
import { inReviewOrder } from "../core/plef.js";
import type { Advance, Claim, FinishedRun } from "../core/rulebook.js";
import { TAP_SECONDS } from "../core/turn.js";
import { playerOf, standingIn, stillsOf } from "./cast.js";
import { ballIn } from "./detectors/loose-ball.js";
import { claimOfCatch, toucherOf } from "./moves/catching.js";
import { judgeSimulatedPass } from "./passing/catches.js";
import { entering, isIn, withPlay, type LivePlay, type Now, type Position } from "./position.js";
import { ballOf, frontOf } from "./sides.js";

/** house.ps-tie: touches within one frame of each other cannot be put in order. */
const TOGETHER_SECONDS = 0.034;

/** A catcher's engagement is read from one frame, at rest or not, so a gap this near its limit settles nothing. */
const NEARLY_ENGAGED_MM = 1.5;

const TIED = "More than one base reached the ball, too close together for the camera to put them in order.";
const MAY_BE_ENGAGED = "He reached the ball, but an opponent was too near to say whether he was engaged.";

const unclear = (call: Proposal, reason: string): Proposal => ({
  ...call,
  certainty: "unclear",
  reason: call.reason ?? reason,
});

function noted(now: Now, live: LivePlay, { calls, stoppage, lastScene }: FinishedRun): Position {
  const seen = (kind: string): Proposal[] => calls.filter((call) => call.kind === kind && call.certainty === "clear");
  const carrier = lastScene?.tracks.find(({ id }) => id === live.carrier);
  return withPlay(now.position, {
    ranSeconds: live.ranSeconds + (stoppage.why === "no-power" ? 0 : stoppage.ranSeconds),
    carrierSpot: carrier === undefined ? live.carrierSpot : frontOf(now, carrier),
    touchedLine: live.touchedLine || seen("touched-line").length > 0,
    steppedOut: [...new Set([...live.steppedOut, ...seen("stepped-out").map(({ bases }) => bases[0])])],
    inOwnEndZone: live.inOwnEndZone && seen("got-out").length === 0,
  });
}

function isNearlyEngaged(now: Now, player: Track): boolean {
  const { contact, engaged } = now.settings;
  const limitMm = contact.touchingMm + engaged.extraMm;
  const opponents = standingIn(now, player.jersey === "dark" ? "light" : "dark");
  return opponents.some((other) => Math.abs(gapBetween(player, other).gapMm - limitMm) < NEARLY_ENGAGED_MM);
}

/** ps.catch, ps.other, ps.tie, onside.live, house.onside */
function touchClaim(then: Now, touches: readonly Proposal[]): Claim {
  const [first] = touches;
  const call = touches.length > 1 ? unclear(first, TIED) : first;
  const players = touches.flatMap(({ bases }) => playerOf(then, bases[0]) ?? []);
  const spotOf = (id: string): number => touches.find(({ bases }) => bases[0] === id)?.spot ?? first.spot;
  if (isIn(then, "scramble")) {
    const favored = then.settings.onside.tieToKickers ? "light" : "dark";
    const taker = players.find(({ jersey }) => jersey === favored) ?? players.at(0);
    return {
      call,
      move: { kind: taker?.jersey === "light" ? "kickers-recover" : "recovered", spot: spotOf(taker?.id ?? "") },
    };
  }
  const move = claimOfCatch(
    judgeSimulatedPass(
      players.map((player) => toucherOf(then, player)),
      0,
    ),
    spotOf,
  );
  const mayBeEngaged = move.spot !== undefined && players.some((player) => isNearlyEngaged(then, player));
  return { move, call: mayBeEngaged ? unclear(call, MAY_BE_ENGAGED) : call };
}

/** push.late, house.push-time: a board that the camera stopped was stopped in time, however long that took. */
function ranOnSeconds(now: Now, call: Proposal, { stoppage, startSeconds }: FinishedRun): number {
  const isOurLag = !isIn(now, "snap") || (stoppage.why === "call" && call.certainty === "clear");
  return isOurLag ? 0 : startSeconds + stoppage.ranSeconds - call.sinceSnapSeconds;
}

function moveOf(now: Now, call: Proposal, run: FinishedRun): Move {
  const { kind, spot } = call;
  if (kind === "push") return { kind, ranOnSeconds: ranOnSeconds(now, call, run) };
  if (kind === "overrun") return { kind: "incomplete" };
  return ["touchdown", "stalled", "offensive-interference"].includes(kind) ? { kind } : { kind, spot };
}

function cameraClaims(now: Now, run: FinishedRun): Claim[] {
  const calls = inReviewOrder(run.calls);
  const touches = calls.filter(({ kind }) => kind === "ball-touched");
  const tied = new Set<Proposal>();
  const claims = calls.flatMap((call): Claim[] => {
    if (tied.has(call)) return [];
    if (!touches.includes(call)) return [{ call, move: moveOf(now, call, run) }];
    const others = touches.filter(
      (other) =>
        !tied.has(other) &&
        other.bases[0] !== call.bases[0] &&
        Math.abs(other.seconds - call.seconds) <= TOGETHER_SECONDS,
    );
    for (const touch of [call, ...others]) tied.add(touch);
    return [touchClaim({ ...now, scene: run.sceneAt(call.seconds) }, [call, ...others])];
  });
  const veiled = isIn(now, "flight") && now.settings.proposal.hidePassCalls;
  return claims.map((claim) => ({ ...claim, veiled }));
}

/** ps.miss, onside.live: nobody reached the ball in its time. */
function timeClaims(now: Now, { stoppage, lastScene }: FinishedRun): Claim[] {
  if (stoppage.why !== "time") return [];
  if (isIn(now, "flight")) return [{ move: { kind: "incomplete" }, call: null }];
  const ball = ballIn(lastScene ?? {}).at(0);
  const nearEnd = ball && farthestPoint(ball, opposite(downfield(ballOf(now).attacking)));
  const spot = nearEnd ? yardLineAt(now.field, nearEnd.xMm) : (now.position.play?.looseSpot ?? 0);
  return [{ move: { kind: "recovered", spot }, call: null }];
}

export function review(before: Now, run: FinishedRun): Advance<Position> {
  const { play } = before.position;
  if (play === null) return { position: before.position };
  const now = { ...before, position: noted(before, play, run) };
  const claims = [...cameraClaims(now, run), ...timeClaims(now, run)];
  // switch.offense, house.cap: only the holder's own letting go spends the quarterback's stop.
  const wasMeant = run.stoppage.why === "released" && run.stoppage.ranSeconds >= TAP_SECONDS;
  if (!isIn(now, "snap") || !wasMeant) return { position: now.position, claims };
  return { position: { ...entering(now, "decide"), stills: stillsOf(now) }, claims };
}
