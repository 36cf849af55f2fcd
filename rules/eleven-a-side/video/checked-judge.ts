import { downfield, type Field } from "../../../geometry/field.js";
import { distanceMm } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { areBlocking, implausibilityOf, MID_PLAY } from "../plausibility.js";
import type { Play } from "../play.js";
import type { Call, Judge, RunEnding } from "../../core/call.js";
import { frontYardLine } from "../../core/judging/detectors.js";
import type { StatedStart, VideoJudge } from "../../core/video-rules.js";

/** A base this far from its first place, beyond its own uncertainty, has moved. */
const MOVED_MM = 2;

/** A hand moves a player or two. The motor moves at least this share of them. */
const MOVED_SHARE = 1 / 3;

/** Players who have moved this soon after the first frame were not at rest in it. */
const AT_REST_SECONDS = 0.2;

const LINE_UNKNOWN =
  "The line of scrimmage was read from players who were already moving, so the limit may be out. Give lineOfScrimmage.";

const hasMoved = (from: Track, { pose, uncertainty, state }: Track): boolean =>
  state === "seen" && distanceMm(from.pose, pose) > MOVED_MM + 2 * (uncertainty.alongMm + from.uncertainty.alongMm);

/**
 * A judge that checks a declared play against its video. It throws if the first frame contradicts the play. If the
 * line-up is implausible, every call is unclear, and an extra call gives the reason even if nothing else is seen.
 */
export class CheckedJudge implements VideoJudge {
  private doubt: string | null;
  private isDoubtReported = false;
  private hasMoved = false;
  private beganMoving = false;

  constructor(
    private readonly judge: Judge,
    private readonly play: Play,
    private readonly field: Field,
    private readonly first: Scene,
    private readonly stated: StatedStart,
  ) {
    const found = implausibilityOf(first.tracks, play, field);
    if (found?.kind === "contradiction") throw new Error(found.reason);
    this.doubt = found?.reason ?? null;
  }

  isUnderWay(scene: Scene): boolean {
    if (this.hasMoved || scene.doubt !== null) return this.hasMoved;
    const { tracks, seconds } = this.first;
    const moved = tracks.filter((from) => scene.tracks.some((track) => track.id === from.id && hasMoved(from, track)));
    this.hasMoved = moved.length >= MOVED_SHARE * tracks.length;
    this.beganMoving = this.hasMoved && scene.seconds - seconds <= AT_REST_SECONDS;
    if (this.beganMoving && areBlocking(tracks, this.play, this.field)) this.doubt = MID_PLAY;
    return this.hasMoved;
  }

  watch(scene: Scene): Call[] {
    const unreported = this.isDoubtReported ? [] : this.unseen();
    this.isDoubtReported ||= unreported.length > 0;
    return [...unreported, ...this.judge.watch(scene).map((call) => this.checked(call))];
  }

  end(ending: RunEnding): Call[] {
    return this.judge.end?.(ending) ?? [];
  }

  calls(): Call[] {
    return [...this.unseen(), ...this.judge.calls().map((call) => this.checked(call))];
  }

  private checked(call: Call): Call {
    const { snapSeconds, lineOfScrimmage } = this.stated;
    const isEarly = ({ seconds, stopsBoard }: Call): boolean => stopsBoard && seconds < snapSeconds;
    const tooSoon = `It came before the snap at ${snapSeconds} s, but the players were already moving. Check snapSeconds.`;
    const isLineUnknown = call.kind === "dropback" && this.beganMoving && lineOfScrimmage === undefined;
    const reason = this.doubt ?? (isEarly(call) ? tooSoon : isLineUnknown ? LINE_UNKNOWN : null);
    if (reason !== null) return { ...call, certainty: "unclear", reason, dependsOn: [] };
    if (!call.stopsBoard || call.certainty !== "clear") return call;
    const early = this.judge.calls().filter(isEarly);
    return { ...call, dependsOn: [...new Set([...early.map(({ id }) => id), ...call.dependsOn])] };
  }

  private unseen(): Call[] {
    const { doubt, first, play, field } = this;
    const carrier = first.tracks.find(({ id }) => id === play.carrier);
    if (doubt === null || carrier === undefined) return [];
    return [
      {
        id: "line-up",
        kind: "unseen",
        rule: "form.line",
        stopsBoard: true,
        seconds: first.seconds,
        certainty: "unclear",
        reason: doubt,
        bases: [carrier.id],
        spot: frontYardLine(carrier, field, downfield(play.attacking)),
        at: { xMm: carrier.pose.xMm, yMm: carrier.pose.yMm },
        marginMm: null,
        limitMm: null,
        uncertaintyMm: null,
        dependsOn: [],
      },
    ];
  }
}
