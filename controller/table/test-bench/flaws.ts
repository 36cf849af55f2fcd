/** Finds what spoiled a base's run. In doubt a base is marked, since a spoiled figure would mislead its owner. */
import { inbounds, type Field } from "../../../geometry/field.js";
import { showsMotion } from "../../../geometry/motion.js";
import { farthestPoint, gapBetween, reachMm } from "../../../geometry/outline.js";
import { distanceMm, headingOf } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { PUSHING_GAP_MM } from "../../messages/test-bench-lanes.js";
import type { BenchFlaw } from "../../messages/test-bench.js";
import { endOf, restingPartOf, type Trace } from "./trace.js";

/** A base that goes unseen for longer than this may have done anything. */
const LONGEST_UNSEEN_SECONDS = 0.25;
/** The rules call 0.5 mm touching. The rest allows for the camera's error, and for a touch between two pictures. */
const TOUCHING_MM = 1.5;
/** The camera's noise moves a still base less than this. */
const STILL_MM = 1.5;
/** By this far from its start, a base that stood with its tail to the frame has left it. */
const UNDER_WAY_MM = 5;

export interface FlawSearch {
  readonly trace: Trace;
  readonly scenes: readonly Scene[];
  readonly field: Field;
  /** The trace of the base that this one pushes against. */
  readonly opponent: Trace | null;
}

const ownTracksOf = ({ trace, scenes }: FlawSearch): Track[] =>
  scenes.flatMap(({ tracks }) => tracks.filter(({ id }) => id === trace[0].id));

/** Prongs drive a base along its length, so one that seems to set off sideways was measured across its true outline. */
function setOffSideways({ trace, opponent }: FlawSearch): boolean {
  const from = trace[0].pose;
  const to = trace.find(({ pose }) => distanceMm(pose, from) > UNDER_WAY_MM)?.pose;
  if (to === undefined || opponent !== null) return false;
  const { x, y } = headingOf(from);
  return Math.abs((to.xMm - from.xMm) * x + (to.yMm - from.yMm) * y) < distanceMm(from, to) / 2;
}

function wasLost(search: FlawSearch): boolean {
  const { trace, scenes } = search;
  const end = endOf(trace);
  const resting = restingPartOf(trace);
  const times = [...trace, scenes[scenes.length - 1]].map(({ seconds }) => seconds);
  // A camera may send few pictures of a still board, so only a gap in which the base moved counts.
  const hasMoved = (index: number): boolean =>
    index + 1 === trace.length || distanceMm(trace[index].pose, trace[index + 1].pose) > STILL_MM;
  return (
    trace.some(({ seconds }, index) => times[index + 1] - seconds > LONGEST_UNSEEN_SECONDS && hasMoved(index)) ||
    resting.some(({ pose }) => distanceMm(pose, end.pose) > STILL_MM) ||
    [trace[0], end].some(({ doubt }) => doubt === "place") ||
    (end.doubt === "identity" && trace[0].doubt !== "identity") ||
    scenes.some(({ doubt }) => doubt === "skipped")
  );
}

const areTouching = (first: Track, second: Track): boolean =>
  distanceMm(first.pose, second.pose) <= reachMm(first.outline) + reachMm(second.outline) + TOUCHING_MM &&
  gapBetween(first, second).gapMm <= TOUCHING_MM;

/** A fallen figure lies within this distance of the middle of the base that it stood on. */
const FALLEN_REACH_MM = 40;

function hitBase({ trace, scenes, opponent }: FlawSearch): boolean {
  const allowed = [trace[0].id, opponent?.[0].id];
  return scenes.filter(showsMotion).some(({ tracks }) => {
    const own = tracks.find(({ id, state }) => id === trace[0].id && state === "seen");
    if (own === undefined) return false;
    const meets = (other: Track): boolean =>
      other.state === "fallen"
        ? distanceMm(own.pose, other.pose) <= reachMm(own.outline) + FALLEN_REACH_MM
        : areTouching(own, other);
    return tracks.some((other) => !allowed.includes(other.id) && meets(other));
  });
}

/** The camera knows the painted lines but not the frame, which may stand just outside them. */
function hitFrame({ trace, field }: FlawSearch): boolean {
  const { rightMm, farMm } = inbounds(field);
  const outsideMm = (base: Track): number[] =>
    [1, -1].flatMap((way) => [
      way * farthestPoint(base, { x: way, y: 0 }).xMm - rightMm,
      way * farthestPoint(base, { x: 0, y: way }).yMm - farMm,
    ]);
  const atStart = outsideMm(trace[0]);
  const underWay = trace.filter(({ pose }) => distanceMm(pose, trace[0].pose) > UNDER_WAY_MM);
  return [...underWay, endOf(trace)].some((sighting) =>
    outsideMm(sighting).some((mm, side) => mm > 0 && mm > atStart[side] - STILL_MM),
  );
}

/** Two bases that have slid past each other's noses are further apart sideways than half of a base's width. */
function slipped({ trace, opponent }: FlawSearch): boolean {
  if (opponent === null) return false;
  const [from, to] = [trace[0].pose, opponent[0].pose];
  const [own, other] = [endOf(trace), endOf(opponent)];
  const [dx, dy] = [other.pose.xMm - own.pose.xMm, other.pose.yMm - own.pose.yMm];
  const [x, y] = [to.xMm - from.xMm, to.yMm - from.yMm].map((mm) => mm / distanceMm(from, to));
  const isAside = Math.abs(dx * y - dy * x) > own.outline.widthMm / 2 || dx * x + dy * y < 0;
  return isAside || gapBetween(own, other).gapMm > PUSHING_GAP_MM;
}

export function flawsOf(search: FlawSearch): BenchFlaw[] {
  const fell = ownTracksOf(search).some(({ state }) => state === "fallen");
  const lost = !fell && (wasLost(search) || setOffSideways(search));
  const found: Record<BenchFlaw, boolean> = {
    lost,
    fell,
    "hit-base": hitBase(search),
    "hit-frame": hitFrame(search),
    slipped: !fell && !lost && slipped(search),
  };
  return (Object.keys(found) as BenchFlaw[]).filter((flaw) => found[flaw]);
}
