import { captureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";
import type { Call, RunEnding } from "../call.js";
import { doubtOnCarrier, doubtOnOpponents } from "./blind-spots.js";
import { SCENE_DOUBTS } from "./doubts.js";
import { PossibleFall } from "./possible-fall.js";
import { mayHaveHappened, type Reading } from "./reading.js";
import { isGuessed, Sightings } from "./sightings.js";
import { LONGEST_BRIDGED_SECONDS, UNSEEN } from "./thresholds.js";

const FRAMES_MISSING = "The picture was frozen or missing for a moment.";
const BASE_HIDDEN = "A base was hidden from the camera for a while.";
const POORLY_FITTED = "The camera could not make out a base's outline.";
const MAY_HAVE_FALLEN = "The carrier went out of sight, and then stayed in one place. He may have fallen.";
const CARRIER_GONE = "The carrier was hidden from the camera, or out of its picture, and was not seen again.";
const VIDEO_ENDS = "The video ends while the play is going on.";

/** What a rulebook tells the judge of a run in which someone has the ball. */
export interface Carrying {
  readonly carrier: string;
  /** The rule that an `unseen` call names. */
  readonly rule: string;
  /** How many players a full side has. */
  readonly sideCount: number;
  /** Rules in which a contact must last give the contacts that count, and how long they must last. */
  readonly holds?: { readonly seconds: number; readonly contacts: (scene: Scene) => Reading[] };
}

/** Something that could have happened at a moment without the camera seeing it. */
interface Risk {
  readonly reason: string;
  readonly at: Reading["at"];
  /** The kind of call that it would have been, if that is known. */
  readonly kind: string | null;
  readonly isHold: boolean;
  /** When the problem began, if it had to last a while to count as a risk. */
  readonly since?: number;
}

/** A moment that the camera did not watch in full. */
interface Moment {
  readonly seconds: number;
  /** Why bases were out of sight then. */
  readonly cause: string;
  /** The risks that this moment's frame raises regardless of where the bases were. */
  readonly doubts: readonly Risk[];
  risks: readonly Risk[];
  /** The carrier, as he was last seen. */
  readonly carrier: Track | undefined;
}

/** Consecutive moments at which something could have happened unseen. */
export interface UnseenInterval {
  readonly seconds: number;
  readonly risk: Risk;
  readonly carrier: Track | undefined;
}

/** The intervals in some moments, and what is needed to go on to the next moment. */
interface Grouping {
  readonly intervals: UnseenInterval[];
  latestSeconds: number;
  heldSince: number;
  heldUntil: number;
}

/**
 * Finds the intervals of a run in which something could have stopped the board without the camera seeing it. An
 * interval is raised as soon as a hidden base could have got far enough, and withdrawn if that base reappears too far
 * away.
 */
export class UnseenWatch {
  private readonly sightings = new Sightings();
  private readonly possibleFall = new PossibleFall();
  private moments: Moment[] = [];
  /** The moments that are too old to change have been grouped here, so a long video costs no more for each frame. */
  private readonly settled: Grouping = { intervals: [], latestSeconds: -Infinity, heldSince: 0, heldUntil: -Infinity };
  private previous: Scene | null = null;
  private carrier: Track | undefined;
  private poorSince: number | null = null;

  constructor(
    private readonly stops: (scene: Scene) => Reading[],
    private readonly carrying: Carrying | undefined,
  ) {}

  /** Takes the next scene. Moments after `untilSeconds` are ignored, since the board had stopped. */
  watch(scene: Scene, untilSeconds = Infinity): void {
    const { sightings, previous } = this;
    const knewSpeeds = sightings.knowsSpeeds;
    const lapsedSince = sightings.add(scene);
    if (previous !== null && (scene.doubt === "skipped" || scene.seconds - previous.seconds > LONGEST_BRIDGED_SECONDS))
      this.addGap(previous.seconds, scene.seconds, untilSeconds);
    this.previous = scene;
    if (scene.seconds <= untilSeconds) this.addFrame(scene);
    const revisedFrom = knewSpeeds === sightings.knowsSpeeds ? Math.min(lapsedSince, scene.seconds) : -Infinity;
    const oldestSeconds = scene.seconds - UNSEEN.revisedForSeconds;
    for (const moment of this.moments) {
      if (moment.seconds >= Math.max(revisedFrom, Math.min(oldestSeconds, previous?.seconds ?? Infinity)))
        this.assess(moment);
    }
    this.forgetBefore(oldestSeconds);
  }

  end({ stopSeconds, next }: RunEnding): void {
    const { previous } = this;
    if (previous === null) return;
    const last = this.moments.at(-1);
    const goneSeconds = previous.seconds - this.sightings.lastSeconds(this.carrying?.carrier ?? "");
    // He may have been falling, and there will be no frame to show it.
    if (last?.seconds === previous.seconds && goneSeconds > LONGEST_BRIDGED_SECONDS)
      this.doubtAnyway(last, CARRIER_GONE);
    if (stopSeconds === null) this.addCourses(previous);
    else if (next !== undefined && next.doubt !== "frozen") this.watch(next, stopSeconds);
    else if (stopSeconds - previous.seconds > LONGEST_BRIDGED_SECONDS) {
      const first = this.moments.length;
      this.addGap(previous.seconds, stopSeconds, stopSeconds);
      const stop = this.add(stopSeconds, FRAMES_MISSING, []);
      for (const moment of this.moments.slice(first)) this.assess(moment);
      if (stopSeconds - previous.seconds >= UNSEEN.noticedAfterSeconds) this.doubtAnyway(stop, FRAMES_MISSING);
    }
  }

  /** Returns every interval so far, earliest first, except those that one of `stops` already covers. */
  intervals(stops: readonly Call[]): UnseenInterval[] {
    const { moments, settled } = this;
    const fromSeconds = (moments.at(0)?.seconds ?? Infinity) - 2 * UNSEEN.noticedAfterSeconds;
    const recent = stops.filter(({ certainty, seconds }) => certainty === "clear" || seconds >= fromSeconds);
    const openSeconds = (this.previous?.seconds ?? -Infinity) - UNSEEN.accountedForSeconds;
    while ((moments.at(0)?.seconds ?? Infinity) < openSeconds) this.group(settled, moments.splice(0, 1)[0], recent);
    const all = { ...settled, intervals: [...settled.intervals] };
    for (const moment of moments) this.group(all, moment, recent);
    return all.intervals;
  }

  private group(into: Grouping, { seconds, risks, carrier }: Moment, stops: readonly Call[]): void {
    if (risks.some(({ isHold }) => isHold)) {
      if (seconds - into.heldUntil > UNSEEN.noticedAfterSeconds) into.heldSince = seconds;
      into.heldUntil = seconds;
    }
    const isCalled = ({ kind }: Risk): boolean =>
      stops.some(
        (call) =>
          call.kind === kind &&
          call.seconds - seconds <= UNSEEN.sameCallSeconds &&
          (call.certainty === "clear" || seconds - call.seconds <= UNSEEN.noticedAfterSeconds),
      );
    const isLongEnough = seconds - into.heldSince + 2 * UNSEEN.stepSeconds >= (this.carrying?.holds?.seconds ?? 0);
    const risk = risks.find((each) => (!each.isHold || isLongEnough) && !isCalled(each));
    if (risk === undefined) return;
    if (seconds - into.latestSeconds > UNSEEN.noticedAfterSeconds)
      into.intervals.push({ seconds: risk.since ?? seconds, risk, carrier });
    into.latestSeconds = seconds;
  }

  /** Discards moments that are too old to be revised, keeping just enough to show where each interval lay. */
  private forgetBefore(oldestSeconds: number): void {
    let keptSeconds = -Infinity;
    this.moments = this.moments.filter(({ seconds, risks }) => {
      if (seconds >= oldestSeconds) return true;
      const isKept = risks.length > 0 && seconds - keptSeconds >= UNSEEN.noticedAfterSeconds / 2;
      if (isKept) keptSeconds = seconds;
      return isKept;
    });
  }

  private add(seconds: number, cause: string, doubts: readonly Risk[]): Moment {
    const moment = { seconds, cause, doubts, risks: doubts, carrier: this.carrier };
    this.moments.push(moment);
    return moment;
  }

  private addGap(fromSeconds: number, toSeconds: number, untilSeconds: number): void {
    const steps = Math.min(UNSEEN.mostSteps, Math.max(2, Math.ceil((toSeconds - fromSeconds) / UNSEEN.stepSeconds)));
    for (let step = 1; step < steps; step++) {
      const seconds = fromSeconds + ((toSeconds - fromSeconds) * step) / steps;
      if (seconds <= untilSeconds) this.add(seconds, FRAMES_MISSING, []);
    }
  }

  private addFrame(scene: Scene): void {
    const { seconds, tracks, doubt } = scene;
    const carrier = tracks.find(({ id }) => id === this.carrying?.carrier);
    if (carrier?.state === "seen" || this.carrier === undefined) this.carrier = carrier;
    const doubts = carrier === undefined || carrier.state === "fallen" ? [] : this.doubtsIn(scene, carrier);
    const isHidden = tracks.some(isGuessed);
    const isPoor = tracks.some(({ state, wellFitted }) => state === "seen" && !wellFitted);
    if (doubt !== null || isHidden || isPoor || doubts.length > 0)
      this.add(seconds, doubt === null ? (isHidden ? BASE_HIDDEN : POORLY_FITTED) : SCENE_DOUBTS[doubt], doubts);
  }

  private doubtsIn(scene: Scene, carrier: Track): Risk[] {
    const { sideCount = 0, holds } = this.carrying ?? {};
    const at = { xMm: carrier.pose.xMm, yMm: carrier.pose.yMm };
    const onCarrier = doubtOnCarrier(carrier, scene);
    this.poorSince = onCarrier === null ? null : (this.poorSince ?? scene.seconds);
    const hasLasted = scene.seconds - (this.poorSince ?? Infinity) >= UNSEEN.noticedAfterSeconds;
    const isCertainly = carrier.state === "seen" && (carrier.doubt === "identity" || carrier.doubt === "edge");
    const onOpponents = doubtOnOpponents(carrier, scene, sideCount);
    const fellSince = this.possibleFall.since(scene, carrier);
    return [
      ...(fellSince === null ? [] : [{ reason: MAY_HAVE_FALLEN, at, kind: null, isHold: false, since: fellSince }]),
      ...(onCarrier !== null && (hasLasted || isCertainly)
        ? [{ reason: onCarrier, at, kind: null, isHold: false, since: this.poorSince ?? undefined }]
        : []),
      ...(onOpponents === null ? [] : [{ reason: onOpponents, at, kind: null, isHold: holds !== undefined }]),
    ];
  }

  /** A video that ends with the board running leaves open whatever the bases were on course for. */
  private addCourses(last: Scene): void {
    for (let ahead = UNSEEN.stepSeconds; ahead <= UNSEEN.foreseenSeconds; ahead += UNSEEN.stepSeconds) {
      const risks = this.risksIn(last.seconds, this.sightings.ahead(ahead), () => true, VIDEO_ENDS);
      if (risks.length === 0) continue;
      this.add(
        last.seconds,
        VIDEO_ENDS,
        risks.map((risk) => ({ ...risk, isHold: false })),
      );
      return;
    }
  }

  private doubtAnyway(moment: Moment, reason: string): void {
    if (moment.carrier === undefined || moment.risks.length > 0) return;
    const { xMm, yMm } = moment.carrier.pose;
    const since = this.sightings.lastSeconds(moment.carrier.id);
    moment.risks = [{ reason, at: { xMm, yMm }, kind: null, isHold: false, since }];
  }

  private assess(moment: Moment): void {
    const { seconds, cause, doubts, carrier } = moment;
    const all = this.sightings.at(seconds);
    const unseen = new Set(all.flatMap(({ track, isUnseen }) => (isUnseen ? [track.id] : [])));
    const tracks = all.map(({ track }) => track);
    const risks = unseen.size === 0 ? [] : this.risksIn(seconds, tracks, ({ id }) => unseen.has(id), cause);
    moment.risks = [...doubts, ...risks];
    const goneSeconds = carrier === undefined ? 0 : seconds - this.sightings.lastSeconds(carrier.id);
    if (goneSeconds >= UNSEEN.noticedAfterSeconds)
      this.doubtAnyway(moment, cause === BASE_HIDDEN ? CARRIER_GONE : cause);
  }

  private risksIn(seconds: number, tracks: Track[], isUnseen: (track: Track) => boolean, cause: string): Risk[] {
    const scene = { seconds: captureSeconds(seconds), tracks, doubt: null, ball: this.previous?.ball };
    const possible = (readings: readonly Reading[], isHold: boolean): Risk[] =>
      readings
        .filter(({ tracks: bases, measure }) => measure !== null && mayHaveHappened(measure) && bases.some(isUnseen))
        .map(({ tracks: [base, other], kind }) => {
          const what = (other as Track | undefined) ? "been touched" : "reached a line";
          const who = this.carrying === undefined ? "The ball" : "The carrier";
          const at = { xMm: base.pose.xMm, yMm: base.pose.yMm };
          return { reason: `${cause} ${who} could have ${what} unseen.`, at, kind, isHold };
        });
    return [...possible(this.stops(scene), false), ...possible(this.carrying?.holds?.contacts(scene) ?? [], true)];
  }
}
