/** The distance that a replay or a report measures in each frame, by the same geometry as the calls. */
import type { Direction, Point } from "../../../geometry/pose.js";
import { ballIn, type Scene, type Track } from "../../../geometry/track.js";
import type { Call } from "../call.js";
import { asCalled, type AsCalled } from "./as-called.js";
import { crossing, touching, type Measure, type Reading } from "./reading.js";

const TOPIC = { kind: "replay", rule: "replay", stopsBoard: false };

/** A straight line on the board, and the direction in which a base crosses it. */
export interface LimitLine {
  readonly through: Point;
  readonly direction: Direction;
}

/** The parts of a call that say what it measured. */
export type MeasuredCall = Pick<Call, "seconds" | "bases" | "at" | "marginMm" | "limitMm" | "uncertaintyMm">;

export interface GaugeSample {
  readonly seconds: number;
  /** This is null where a base was out of sight. */
  readonly measure: Measure | null;
}

export interface Gauge {
  readonly title: string;
  /** The rule's limit on the distance, or null if no call gives one. */
  readonly limitMm: number | null;
  /** The line that is measured to, if the distance is not to another base. */
  readonly line?: LimitLine;
  readonly read: (scene: Scene) => Reading | null;
}

export const basesIn = (scene: Scene): Track[] => [...scene.tracks, ...ballIn(scene)];

export const baseIn = (scene: Scene, id: string | null | undefined): Track | undefined =>
  basesIn(scene).find((track) => track.id === id);

/** Whether a reading is a measurement, and not a guess at a base that is out of sight. */
const isSeen = (scene: Scene, { tracks }: Reading): boolean =>
  (scene.doubt === null || scene.doubt === "frozen") && tracks.every(({ state }) => state === "seen");

/** The measurement that a call's text quotes. */
function quotedBy(call: MeasuredCall | null): Measure | null {
  const { marginMm = null, limitMm = null, uncertaintyMm = null } = call ?? {};
  return marginMm === null || limitMm === null || uncertaintyMm === null ? null : { marginMm, limitMm, uncertaintyMm };
}

const gapOf = (first: Track, second: Track): Reading => touching(TOPIC, [first, second], 0, Infinity)[0];

export const nearestOpponentOf = (id: string, title: string): Gauge => ({
  title,
  limitMm: null,
  read(scene): Reading | null {
    const player = baseIn(scene, id);
    if (player === undefined) return null;
    const gaps = scene.tracks
      .filter(({ jersey, state }) => jersey !== player.jersey && state !== "fallen")
      .map((opponent) => gapOf(player, opponent));
    return gaps.sort((a, b) => (a.measure?.marginMm ?? 0) - (b.measure?.marginMm ?? 0)).at(0) ?? null;
  },
});

/** Finds the moment of a call's measurement, which may have been to the ball. */
export const calledIn = (scenes: readonly Scene[], call: MeasuredCall): AsCalled | null =>
  asCalled(
    call,
    scenes.map((scene) => ({ ...scene, tracks: basesIn(scene) })),
  );

/** Returns null for a call that no distance decides. */
export function gaugeOf(call: MeasuredCall, scenes: readonly Scene[]): Gauge | null {
  const { bases, marginMm, limitMm, at } = call;
  if (marginMm === null) return null;

  if (bases.length === 2) {
    const read = (scene: Scene): Reading | null => {
      const [first, second] = bases.map((id) => baseIn(scene, id));
      return first && second ? gapOf(first, second) : null;
    };
    return { title: "Gap at this contact", limitMm, read };
  }
  const direction = calledIn(scenes, call)?.direction;
  if (direction === undefined) return null;
  const through = { xMm: at.xMm + direction.x * marginMm, yMm: at.yMm + direction.y * marginMm };
  const read = (scene: Scene): Reading | null => {
    const base = baseIn(scene, bases[0]);
    return base === undefined ? null : crossing(TOPIC, base, direction, through);
  };
  return { title: "Distance to the line", limitMm, line: { through, direction }, read };
}

export interface GaugeSeries {
  /** There is one reading and one sample for each scene. */
  readonly readings: readonly (Reading | null)[];
  readonly samples: readonly GaugeSample[];
  readonly called: AsCalled | null;
}

/** Reads a gauge in every scene. The scene that shows a call takes the call's own figures, so that the two agree. */
export function seriesOf(gauge: Gauge | null, scenes: readonly Scene[], call: MeasuredCall | null): GaugeSeries {
  const readings = scenes.map((scene) => gauge?.read(scene) ?? null);
  const called = call && calledIn(scenes, call);
  const samples = scenes.map((scene, index): GaugeSample => {
    if (index === called?.index) return { seconds: called.seconds, measure: quotedBy(call) };
    const reading = readings[index];
    return { seconds: scene.seconds, measure: reading && isSeen(scene, reading) ? reading.measure : null };
  });
  return { readings, samples, called };
}
