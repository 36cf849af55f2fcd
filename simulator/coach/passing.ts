/** What a quarterback does at his stop, and where the stick goes. */
import { inbounds } from "../../geometry/field.js";
import { distanceMm, onBoard, type Pose } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { stickFor } from "../../rules/eleven-a-side/passing/receivers.js";
import type { HandWork } from "../hand-work.js";
import { BALL_OUTLINE } from "../props.js";
import type { Random } from "../random.js";
import { bearingDeg, freeRunMm, isClear, placementWork, turnedPlayer, upfieldDeg } from "./aiming.js";
import {
  allowedIn,
  stillBoardIn,
  marked,
  moveIntent,
  offerOf,
  playersOf,
  attackSignOf,
  type Intent,
  type CoachView,
} from "./coach-view.js";

/** The routes that are tried, as angles from straight upfield. */
const ROUTES_DEG = [0, 20, -20, 40, -40, 65, -65, 90, -90, 130, -130, 180];
/** A receiver who is this much nearer the ball than any defender is as open as he needs to be. */
const WIDE_OPEN_MM = 25;
/** With every receiver covered worse than this, the ball is thrown away. */
const COVERED_MM = -30;
/** What a millimeter downfield is worth, compared with a millimeter of separation. */
const WORTH_OF_DEPTH = 0.12;
const STICK_SHARE = 0.55;

interface Route {
  readonly receiver: Track;
  readonly headingDeg: number;
  readonly ball: Pose;
  /** How much nearer the ball he is than the nearest defender. */
  readonly separationMm: number;
  readonly worth: number;
}

/**
 * ps.place: every way of laying the stick from his nose that leaves him a path, and the ball in bounds. The best comes
 * first.
 */
function routesOf(table: CoachView, quarterback: Track, receiver: Track): Route[] {
  const others = table.scene.tracks.filter(({ id }) => id !== receiver.id);
  const defenders = playersOf(table, "theirs");
  const { rightMm, farMm } = inbounds(table.field, -receiver.outline.lengthMm);
  const stickMm = stickFor(quarterback, receiver, stillBoardIn(table)).lengthMm;
  const runMm = receiver.outline.lengthMm / 2 + stickMm;
  const routes = ROUTES_DEG.flatMap((leftDeg): Route[] => {
    const pose = { ...receiver.pose, headingDeg: upfieldDeg(table, leftDeg) };
    const end = onBoard(pose, runMm, 0);
    const ball = { ...end, headingDeg: bearingDeg(end, quarterback.pose) };
    const turnedThere = { ...receiver, pose };
    if (Math.abs(end.xMm) > rightMm || Math.abs(end.yMm) > farMm) return [];
    if (!isClear(turnedThere, others) || !isClear({ outline: BALL_OUTLINE, pose: ball }, others)) return [];
    const nearestMm = Math.min(...defenders.map((defender) => distanceMm(defender.pose, end)));
    const isBlocked = freeRunMm(table, turnedThere, others) < stickMm - receiver.outline.lengthMm;
    const separationMm = isBlocked ? -runMm : nearestMm - runMm;
    const worth = Math.min(separationMm, WIDE_OPEN_MM) + WORTH_OF_DEPTH * attackSignOf(table) * end.xMm;
    return [{ receiver, headingDeg: pose.headingDeg, ball, separationMm, worth }];
  });
  return routes.sort((a, b) => b.worth - a.worth);
}

function pass(table: CoachView, quarterback: Track, random: Random): Intent | null {
  const receivers = allowedIn(table, "throw");
  const best = allowedIn(table, "place")
    .flatMap((receiver) => routesOf(table, quarterback, receiver).slice(0, 1))
    .sort((a, b) => b.worth - a.worth)
    .at(0);
  if (best !== undefined && best.separationMm > COVERED_MM && (receivers.length === 0 || random.chance(STICK_SHARE)))
    return moveIntent(table, "place", { player: best.receiver.id });
  // The deepest receiver is the hardest to hit, so he is not always chosen.
  const deepest = receivers.toSorted((a, b) => attackSignOf(table) * (b.pose.xMm - a.pose.xMm)).slice(0, 2);
  const automatic = allowedIn(table, "automatic").at(0);
  if (automatic !== undefined && random.chance(0.5)) return moveIntent(table, "automatic", { player: automatic.id });
  return deepest.length > 0
    ? moveIntent(table, "throw", { player: random.pick(deepest).id })
    : moveIntent(table, "throw-away");
}

/** run.option: the pitch goes to whoever has the longest free run, if that is longer than the quarterback's own. */
function pitch(table: CoachView, quarterback: Track): Intent | null {
  const defenders = playersOf(table, "theirs");
  const gainMm = (player: Track): number =>
    attackSignOf(table) * onBoard(player.pose, Math.min(300, freeRunMm(table, player, defenders)), 0).xMm;
  const taker = [quarterback, ...allowedIn(table, "pitch")].reduce((a, b) => (gainMm(b) > gainMm(a) ? b : a));
  return taker === quarterback ? null : moveIntent(table, "pitch", { player: taker.id });
}

/** A quarterback who has touched the line is offered a throw, and refused it. So one who `wasRefused` keeps the ball. */
export function atTheStop(table: CoachView, wasRefused: boolean, random: Random): Intent | null {
  const quarterback = marked(table, "QB").at(0);
  if (wasRefused) return moveIntent(table, "keep");
  if (quarterback === undefined) return moveIntent(table, "throw-away") ?? moveIntent(table, "keep");
  const chosen = offerOf(table, "pitch") === undefined ? pass(table, quarterback, random) : pitch(table, quarterback);
  return chosen ?? moveIntent(table, "keep");
}

/**
 * ps.place: the receiver is pivoted, and the ball laid at the stick's end. There is no work if the ball has no free
 * place.
 */
export function stickWork(table: CoachView): HandWork[] {
  const [quarterback, receiver] = [marked(table, "QB").at(0), marked(table, "R").at(0)];
  const route = quarterback && receiver && routesOf(table, quarterback, receiver).at(0);
  if (route === undefined) return [];
  return [
    ...placementWork(table, [turnedPlayer(route.receiver, route.headingDeg)]),
    { kind: "ball", pose: route.ball },
  ];
}
