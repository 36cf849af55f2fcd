/** Detectors for a ball that lies on the board. */
import { alongMm, farthestPoint, gapBetween } from "../../../geometry/outline.js";
import { distanceMm, headingOf, type Direction, type Point } from "../../../geometry/pose.js";
import { ballIn, type Jersey, type Track } from "../../../geometry/track.js";
import { standing } from "../../core/judging/detectors.js";
import { crossing, touching, type Reading } from "../../core/judging/reading.js";
import { interferenceOf } from "../passing/catches.js";
import { offenseIn } from "../play.js";
import type { Detector } from "./detector.js";

const TOUCH = { kind: "ball-touched", rule: "ps.catch", stopsBoard: true };
const OVERRUN = { kind: "overrun", rule: "ps.miss", stopsBoard: true };
const OBSTRUCTION = { rule: "ps.interference", stopsBoard: true };

/** A base's direction is measured over its last `STRETCH_MM` of travel, and is accurate to `WAY_DOUBT_RAD`. */
const STRETCH_MM = 8;
const WAY_DOUBT_RAD = 0.15;

/** A base whose nose is within about 45 degrees of the ball is heading for it. */
const HEADING_FOR = 0.7;

/** A ball that comes back into sight this far from its last place was pushed, so nobody knows when it was passed. */
const MOVED_UNSEEN_MM = 3;

const WHOSE_PATH = "Whether one stood in the other's way to the ball is for people to judge.";

function toward(from: Point, to: Point): Direction {
  const lengthMm = Math.max(distanceMm(from, to), Number.EPSILON);
  return { x: (to.xMm - from.xMm) / lengthMm, y: (to.yMm - from.yMm) / lengthMm };
}

const dot = (one: Direction, other: Direction): number => one.x * other.x + one.y * other.y;

/** ps.catch, onside.live: a standing player's base touches the ball. */
export const ballTouched: Detector = ({ house }, scene) =>
  ballIn(scene).flatMap((ball) =>
    standing(scene).flatMap((player) => touching(TOUCH, [player, ball], house.contact.touchingMm)),
  );

/** ps.miss, house.ps-pass: a base, going its own way, passes the whole ball nearby. Make one of these for each run. */
export function overrun(): Detector {
  const trails = new Map<string, Point[]>();
  /** The ids of the players who have been near the ball and short of it. */
  const closing = new Set<string>();
  let lastBall: Track | null = null;
  let hasMovedUnseen = false;

  function wayOf({ id, pose }: Track): Direction | null {
    const trail = trails.get(id) ?? [];
    const from = trail.findLastIndex((point) => distanceMm(point, pose) >= STRETCH_MM);
    trails.set(id, [...trail.slice(Math.max(0, from)), pose]);
    return from < 0 ? null : toward(trail[from], pose);
  }

  function passing(player: Track, ball: Track): Reading[] {
    const way = wayOf(player);
    const radiusMm = player.outline.lengthMm;
    const gapMm = distanceMm(player.pose, ball.pose) > 2 * radiusMm ? Infinity : gapBetween(player, ball).gapMm;
    if (way === null || gapMm > radiusMm) {
      closing.delete(player.id);
      return [];
    }
    const reading = crossing(OVERRUN, player, way, farthestPoint(ball, way));
    const across = { x: -way.y, y: way.x };
    const asideMm = Math.abs(alongMm(reading.at, across) - alongMm(ball.pose, across));
    const uncertaintyMm = reading.measure.uncertaintyMm + 2 * ball.uncertainty.alongMm + WAY_DOUBT_RAD * asideMm;
    if (reading.measure.marginMm > uncertaintyMm) closing.add(player.id);
    if (!closing.has(player.id)) return [];
    const isPlain = gapMm < radiusMm - uncertaintyMm && ball.state === "seen" && !hasMovedUnseen;
    const doubt = isPlain ? undefined : "He passed at the edge of a base's length from the ball, or it was hidden.";
    return [{ ...reading, measure: { ...reading.measure, uncertaintyMm }, doubt }];
  }

  return (_, scene) =>
    ballIn(scene).flatMap((ball) => {
      hasMovedUnseen ||= lastBall?.state === "hidden" && distanceMm(lastBall.pose, ball.pose) > MOVED_UNSEEN_MM;
      lastBall = ball;
      return standing(scene).flatMap((player) => passing(player, ball));
    });
}

/**
 * ps.interference: two opponents meet away from the ball, with one in the other's path to it. That is never a clear
 * call, so it does not stop the board. Make one of these for each run.
 */
export function obstruction(receiver: string | null): Detector {
  let engaged: Set<string> | null = null;
  const met = new Set<string>();

  function foul(contact: Reading, ball: Track, before: ReadonlySet<string>, offense: Jersey): Reading[] {
    return [contact.tracks, contact.tracks.toReversed()].flatMap(([by, victim]) => {
      const path = toward(victim.pose, ball.pose);
      const isInTheWay =
        dot(headingOf(victim.pose), path) > HEADING_FOR && dot(toward(victim.pose, by.pose), path) > HEADING_FOR;
      const role = by.jersey !== offense ? "defender" : by.id === receiver ? "intended" : "receiver";
      // The distance is measured from the victim's end nearest the ball.
      const fromBallMm = gapBetween(victim, ball).gapMm - (contact.measure?.uncertaintyMm ?? 0);
      const kind = interferenceOf({
        by: { role, engaged: before.has(by.id) },
        victimEngaged: before.has(victim.id),
        fromBehind: dot(headingOf(by.pose), toward(victim.pose, by.pose)) > HEADING_FOR,
        baseLengthsFromBall: fromBallMm / victim.outline.lengthMm,
      });
      if (!isInTheWay || kind === null) return [];
      return [{ ...contact, ...OBSTRUCTION, kind, tracks: [victim, by], doubt: WHOSE_PATH }];
    });
  }

  return ({ play, house }, scene) => {
    const offense = offenseIn(play);
    const players = standing(scene);
    const limitMm = house.contact.touchingMm;
    const contacts = players
      .filter(({ jersey }) => jersey === offense)
      .flatMap((one) =>
        players.flatMap((other) => (other.jersey !== offense ? touching(TOUCH, [one, other], limitMm, 1) : [])),
      )
      .filter(({ measure }) => measure !== null && measure.marginMm <= limitMm);
    const before = engaged;
    engaged = new Set(contacts.flatMap(({ tracks }) => tracks.map(({ id }) => id)));
    // Other pairs meet all over the field, and coaches can still flag one that mattered.
    const fresh = contacts.filter(({ tracks }) => tracks[0].id === receiver && !met.has(tracks[1].id));
    for (const { tracks } of fresh) met.add(tracks[1].id);
    if (before === null) return [];
    return ballIn(scene).flatMap((ball) =>
      fresh.flatMap((contact) => foul(contact, ball, before, offense).slice(0, 1)),
    );
  };
}
