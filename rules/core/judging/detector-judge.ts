import type { Scene, Track } from "../../../geometry/track.js";
import type { Call, Judge } from "../call.js";
import { LONGEST_BRIDGED_SECONDS, sceneBetween } from "./between-frames.js";
import { mayBeCollision, withCollision } from "./collision.js";
import { distrust, doubtAbout } from "./doubts.js";
import { Episode, type Observation } from "./episode.js";
import type { Reading } from "./reading.js";

/** Where the board is also judged between two frames: two corners can meet and part inside one frame. */
const SHARES_BETWEEN = [0.25, 0.5, 0.75];

/** Times between frames are good to about 10 ms, so two calls nearer than this cannot be put in order. */
const SIMULTANEOUS_SECONDS = 0.015;

/** What a rulebook gives the judge. */
export interface Detection {
  /** Readings of what would stop the board. These are also taken between frames. */
  stops(scene: Scene): Reading[];
  /** All other readings, taken once for each frame. */
  others(scene: Scene): Reading[];
  /** The yard line at which a base is spotted. */
  spotOf(track: Track): number;
}

const keyOf = (reading: Reading): string => [reading.rule, reading.kind, ...reading.tracks.map(({ id }) => id)].join();

/** Turns detectors' readings, frame after frame, into calls. */
export class DetectorJudge implements Judge {
  private episodes = new Map<string, Episode>();
  private distrusted = new Map<string, string | null>();
  private readonly made = new Map<string, Call>();
  private previous: Scene | null = null;
  private beforePrevious: Scene | null = null;
  private count = 0;

  constructor(private readonly detection: Detection) {}

  watch(scene: Scene): Call[] {
    const between = this.scenesBefore(scene).flatMap((each) => this.observe(this.detection.stops(each), each));
    const now = this.observe([...this.stopsAt(scene), ...this.detection.others(scene)], scene);
    const episodes = new Map<string, Episode>();
    const distrusted = new Map<string, string | null>();
    const changed = new Set<string>();
    for (const [key, observation] of now) {
      const episode = this.episodes.get(key) ?? new Episode(() => `c${String(++this.count)}`);
      episodes.set(key, episode);
      // A moment between two frames is no better founded than either of them.
      distrusted.set(key, distrust(observation.reading, scene));
      const unfounded = distrusted.get(key) ?? this.distrusted.get(key);
      const earlier = between
        .filter(([betweenKey]) => betweenKey === key)
        .map(([, each]) => ({ ...each, doubt: unfounded ?? each.doubt }));
      const call = episode.observe(earlier, observation);
      if (call === null) continue;
      this.made.set(call.id, call);
      changed.add(call.id);
    }
    [this.episodes, this.distrusted] = [episodes, distrusted];
    [this.beforePrevious, this.previous] = [this.previous, scene];
    if (changed.size === 0) return [];
    this.putInOrder(changed);
    return this.calls().filter((call) => changed.has(call.id));
  }

  calls(): Call[] {
    return [...this.made.values()].sort((a, b) => a.seconds - b.seconds);
  }

  private stopsAt(scene: Scene): Reading[] {
    const readings = this.detection.stops(scene);
    const { beforePrevious: first, previous: second } = this;
    if (first === null || second === null || second.seconds <= first.seconds) return readings;
    if (scene.seconds - first.seconds > 2 * LONGEST_BRIDGED_SECONDS || !readings.some(mayBeCollision)) return readings;
    const unhindered = this.detection.stops(
      sceneBetween(first, second, (scene.seconds - first.seconds) / (second.seconds - first.seconds)),
    );
    return readings.map((reading) =>
      withCollision(
        reading,
        unhindered.find((each) => keyOf(each) === keyOf(reading)),
        scene,
      ),
    );
  }

  private scenesBefore(scene: Scene): Scene[] {
    const { previous } = this;
    if (previous === null || scene.seconds - previous.seconds > LONGEST_BRIDGED_SECONDS) return [];
    return SHARES_BETWEEN.map((share) => sceneBetween(previous, scene, share));
  }

  private observe(readings: readonly Reading[], scene: Scene): [string, Observation][] {
    return readings.map((reading) => [
      keyOf(reading),
      {
        reading,
        seconds: scene.seconds,
        spot: this.detection.spotOf(reading.tracks[0]),
        doubt: doubtAbout(reading, scene),
      },
    ]);
  }

  /** Doubts the first of two different stops that came together, and ties each new clear stop to the doubts before it. */
  private putInOrder(changed: ReadonlySet<string>): void {
    const stops = this.calls().filter((call) => call.stopsBoard);
    const fresh = stops.filter((call) => changed.has(call.id) && call.certainty === "clear");
    for (const [index, call] of fresh.entries()) {
      const together = (other: Call): boolean =>
        other.kind !== call.kind && other.seconds - call.seconds < SIMULTANEOUS_SECONDS;
      if (fresh.slice(index + 1).some(together)) {
        const reason = "Two things happened too close together for the camera to say which came first.";
        this.made.set(call.id, { ...call, certainty: "unclear", reason });
        continue;
      }
      const doubted = this.calls().filter(
        (other) =>
          other.stopsBoard &&
          other.certainty === "unclear" &&
          (other.seconds <= call.seconds || together(other)) &&
          // A second tackler arriving with the first changes nothing.
          !(other.kind === call.kind && Math.abs(call.seconds - other.seconds) < SIMULTANEOUS_SECONDS),
      );
      this.made.set(call.id, { ...call, dependsOn: doubted.map(({ id }) => id) });
    }
  }
}
