import { captureSeconds, type CaptureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";
import type { Call, Judge, RunEnding } from "../call.js";
import { sceneBetween } from "./between-frames.js";
import { mayBeCollision, withCollision } from "./collision.js";
import { distrust, doubtAbout } from "./doubts.js";
import { Episode, type Observation } from "./episode.js";
import type { Reading } from "./reading.js";
import { LONGEST_BRIDGED_SECONDS, SHARES_BETWEEN, SIMULTANEOUS_SECONDS } from "./thresholds.js";
import { UnseenWatch, type Carrying, type UnseenInterval } from "./unseen-watch.js";

/** What a rulebook gives the judge. */
export interface Detection {
  /** Readings of what would stop the board. These are also taken between frames. */
  stops(scene: Scene): Reading[];
  /** All other readings. These are taken once for each frame. */
  others(scene: Scene): Reading[];
  /** The yard line at which a base is spotted. */
  spotOf(track: Track): number;
  /**
   * This is absent while the ball is loose. Anything that may then have gone unseen makes later calls unclear, but is
   * not a call itself.
   */
  readonly carrying?: Carrying;
}

const keyOf = (reading: Reading): string => [reading.rule, reading.kind, ...reading.tracks.map(({ id }) => id)].join();

const inOrder = (calls: Iterable<Call>): Call[] => [...calls].sort((a, b) => a.seconds - b.seconds);

/** Turns detectors' readings, frame after frame, into calls. */
export class DetectorJudge implements Judge {
  private episodes = new Map<string, Episode>();
  private distrusted = new Map<string, string | null>();
  private readonly made = new Map<string, Call>();
  private previous: Scene | null = null;
  private beforePrevious: Scene | null = null;
  private count = 0;
  private unseenCount = 0;
  private readonly unseen: UnseenWatch;
  private frozenUntil: CaptureSeconds | null = null;

  constructor(private readonly detection: Detection) {
    this.unseen = new UnseenWatch((scene) => detection.stops(scene), detection.carrying);
  }

  watch(scene: Scene): Call[] {
    this.frozenUntil = scene.doubt === "frozen" ? scene.seconds : null;
    if (this.frozenUntil !== null && this.previous !== null) return [];
    this.unseen.watch(scene);
    const between = this.scenesBefore(scene).flatMap((each) => this.observe(this.stopsAt(each, scene), each));
    const now = this.observe([...this.stopsAt(scene, scene), ...this.detection.others(scene)], scene);
    const episodes = new Map<string, Episode>();
    const distrusted = new Map<string, string | null>();
    const changed = new Set<string>();
    for (const [key, observation] of now) {
      const episode = this.episodes.get(key) ?? new Episode(() => `c${String(++this.count)}`);
      episodes.set(key, episode);
      // A moment between two frames is trusted no more than either frame.
      distrusted.set(key, distrust(observation.reading, scene));
      const unfounded = distrusted.get(key) ?? this.distrusted.get(key);
      const earlier = between
        .filter(([betweenKey]) => betweenKey === key)
        .map(([, each]) => ({ ...each, doubt: unfounded ?? each.doubt }));
      const call = episode.observe(earlier, observation);
      if (call === null) continue;
      for (const each of [...this.overtakenBy(call), call]) {
        this.made.set(each.id, each);
        changed.add(each.id);
      }
    }
    [this.episodes, this.distrusted] = [episodes, distrusted];
    [this.beforePrevious, this.previous] = [this.previous, scene];
    return this.revised(changed);
  }

  end({ stopSeconds, next }: RunEnding): Call[] {
    if (this.calls().some((call) => call.stopsBoard && call.certainty === "clear")) return [];
    // A video that is frozen to its end shows nothing of the board stopping.
    const endsFrozen = (this.frozenUntil ?? -Infinity) - (this.previous?.seconds ?? 0) > LONGEST_BRIDGED_SECONDS;
    this.unseen.end({ stopSeconds: stopSeconds ?? (endsFrozen ? this.frozenUntil : null), next });
    // No later frame will be judged, so a call that waits for one stands as it was measured.
    const wasRunning = (this.previous?.seconds ?? Infinity) <= (stopSeconds ?? Infinity);
    const waiting = wasRunning ? [...this.episodes.values()].flatMap((episode) => episode.waiting ?? []) : [];
    for (const call of waiting) this.made.set(call.id, call);
    return this.revised(new Set(waiting.map(({ id }) => id)));
  }

  calls(): Call[] {
    return inOrder(this.made.values());
  }

  /**
   * A call that becomes clear may be timed later than it was. If that puts it behind another stop, it may still have
   * come first, so its unclear form is kept as a call of its own.
   */
  private overtakenBy(call: Call): Call[] {
    const old = this.made.get(call.id);
    if (old?.stopsBoard !== true || call.certainty !== "clear" || (old.marginMm ?? 0) > (old.limitMm ?? 0)) return [];
    const between = this.callsThat(
      ({ stopsBoard, seconds }) => stopsBoard && seconds > old.seconds && seconds < call.seconds,
    );
    return between.length === 0 ? [] : [{ ...old, id: `c${String(++this.count)}` }];
  }

  /** Updates the `unseen` calls. Returns the calls in `changed`, together with any `unseen` calls that are new. */
  private revised(changed: Set<string>): Call[] {
    const stops = this.callsThat(({ stopsBoard }) => stopsBoard);
    const intervals = this.unseen.intervals(stops);
    const standing = stops.filter(({ kind }) => kind === "unseen");
    const bySeconds = new Map(standing.toReversed().map((call) => [call.seconds as number, call]));
    const unseen = new Set(intervals.flatMap((interval) => this.callOf(interval, bySeconds.get(interval.seconds))));
    const withdrawn = standing.filter((call) => !unseen.has(call));
    for (const { id } of withdrawn) this.made.delete(id);
    const raised = [...unseen].filter(({ id }) => !this.made.has(id));
    for (const call of raised) {
      this.made.set(call.id, call);
      changed.add(call.id);
    }
    if (changed.size === 0 && withdrawn.length === 0) return [];
    if (this.detection.carrying === undefined) this.doubtAfter(intervals, changed);
    this.putInOrder(changed);
    return inOrder(this.callsThat(({ id }) => changed.has(id)));
  }

  /** A long video has thousands of calls, so the work of each frame neither copies nor sorts them all. */
  private callsThat(isWanted: (call: Call) => boolean): Call[] {
    const wanted: Call[] = [];
    for (const call of this.made.values()) if (isWanted(call)) wanted.push(call);
    return wanted;
  }

  /** An interval keeps the same call as long as its start does not change. */
  private callOf({ seconds, risk: { reason, at }, carrier }: UnseenInterval, known: Call | undefined): Call[] {
    const { carrying } = this.detection;
    if (carrying === undefined || carrier === undefined) return [];
    return [
      known ?? {
        id: `u${String(++this.unseenCount)}`,
        kind: "unseen",
        rule: carrying.rule,
        stopsBoard: true,
        seconds: captureSeconds(seconds),
        certainty: "unclear",
        reason,
        bases: [carrier.id],
        spot: this.detection.spotOf(carrier),
        at,
        marginMm: null,
        limitMm: null,
        uncertaintyMm: null,
        dependsOn: [],
      },
    ];
  }

  private doubtAfter(intervals: readonly UnseenInterval[], changed: ReadonlySet<string>): void {
    for (const call of this.callsThat(({ id }) => changed.has(id))) {
      const interval = intervals.find(({ seconds }) => seconds <= call.seconds);
      if (interval !== undefined && call.stopsBoard && call.certainty === "clear")
        this.made.set(call.id, { ...call, certainty: "unclear", reason: interval.risk.reason });
    }
  }

  /** `frame` is the scene itself, or the frame that ends the interval in which it lies. */
  private stopsAt(scene: Scene, frame: Scene): Reading[] {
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
        frame,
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

  /**
   * Makes the first of two simultaneous stops unclear, and makes each clear stop depend on the unclear calls before it.
   */
  private putInOrder(changed: ReadonlySet<string>): void {
    const clearStops = inOrder(this.callsThat((call) => call.stopsBoard && call.certainty === "clear"));
    const fresh = clearStops.filter((call) => changed.has(call.id));
    for (const call of clearStops) {
      const together = (other: Call): boolean =>
        other.kind !== call.kind && other.seconds - call.seconds < SIMULTANEOUS_SECONDS;
      if (fresh.includes(call) && fresh.slice(fresh.indexOf(call) + 1).some(together)) {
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
