/** Judges each run a second time, from the simulator's true poses. The second judge's calls never reach the table. */
import { distanceMm } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import type { Call, Judge } from "../../../rules/core/call.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";

/** One run's calls of the kinds that stop the board. */
export interface JudgedRun {
  readonly camera: readonly Call[];
  /** The calls made from the true poses. They name bases by the tracker's ids at the start of the run. */
  readonly truth: readonly Call[];
  /**
   * The calls made from the true poses by judges that begin at each later frame, and so show what was still going on.
   * They are made only if a clear call of the camera's depends on an earlier one.
   */
  readonly laterTruth: readonly Call[];
  readonly endSeconds: number;
  /** Bases that had no track when the run began, or whose track was not on them when it ended. */
  readonly lostBases: number;
  readonly bases: number;
}

const EXACT = { alongMm: 0.001, acrossMm: 0.001, headingDeg: 0.001 };

const isOn = (track: Track, player: Track): boolean => distanceMm(track.pose, player.pose) < player.outline.widthMm / 2;

const stopsOf = (judge: Judge): Call[] => judge.calls().filter(({ stopsBoard }) => stopsBoard);

class ShadowedJudge implements Judge {
  private names: ReadonlyMap<string, string | undefined> | null = null;
  private last: { readonly seen: Scene; readonly truth: Scene } | null = null;
  private readonly trueScenes: Scene[] = [];

  constructor(
    private readonly judge: Judge,
    private readonly newJudge: () => Judge,
    private readonly truthAt: (seconds: number) => Scene,
  ) {}

  watch(seen: Scene): Call[] {
    const { tracks, ball, ...rest } = this.truthAt(seen.seconds);
    const names = (this.names ??= new Map(
      tracks.map((player) => [player.id, seen.tracks.find((track) => isOn(track, player))?.id]),
    ));
    const truth = {
      ...rest,
      tracks: tracks.map((each) => ({ ...each, id: names.get(each.id) ?? `untracked ${each.id}`, uncertainty: EXACT })),
      ball: ball && { ...ball, uncertainty: EXACT },
    };
    this.last = { seen, truth };
    this.trueScenes.push(truth);
    return this.judge.watch(seen);
  }

  calls(): Call[] {
    return this.judge.calls();
  }

  get run(): JudgedRun | null {
    if (this.last === null) return null;
    const { seen, truth } = this.last;
    const standing = truth.tracks.filter(({ state }) => state !== "fallen");
    const isFollowed = (player: Track): boolean =>
      seen.tracks.some((each) => each.id === player.id && isOn(each, player));
    const camera = stopsOf(this.judge);
    const hasDependent = camera.some(({ certainty, dependsOn }) => certainty === "clear" && dependsOn.length > 0);
    return {
      camera,
      truth: this.trueStopsFrom(0),
      laterTruth: hasDependent ? this.trueScenes.flatMap((_, first) => this.trueStopsFrom(first + 1)) : [],
      endSeconds: seen.seconds,
      lostBases: standing.filter((player) => !isFollowed(player)).length,
      bases: standing.length,
    };
  }

  private trueStopsFrom(first: number): Call[] {
    const judge = this.newJudge();
    for (const scene of this.trueScenes.slice(first)) judge.watch(scene);
    return stopsOf(judge);
  }
}

/** Gives the same rules with a second judge added, and a function that lists every run judged so far. */
export function withShadowJudge(
  rules: Rulebook,
  truthAt: (seconds: number) => Scene,
): { rulebook: Rulebook; runs: () => JudgedRun[] } {
  const judges: ShadowedJudge[] = [];
  const judge: Rulebook["judge"] = (context) => {
    const both = new ShadowedJudge(rules.judge(context), () => rules.judge(context), truthAt);
    judges.push(both);
    return both;
  };
  return { rulebook: { ...rules, judge }, runs: () => judges.flatMap(({ run }) => run ?? []) };
}
