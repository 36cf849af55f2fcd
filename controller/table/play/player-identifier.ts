import type { BaseLooks } from "../../../geometry/look.js";
import { distanceMm } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { matchOf, namedBasesIn, type NamedBase } from "../../../rules/core/credits/identities.js";
import type { Game } from "../../../rules/core/game.js";
import type { LineUpPlaces } from "../../../rules/core/positions.js";
import { hasRoster, type LinedUpBase, type PlayerMatches } from "../../../rules/core/rosters.js";
import type { GameLog } from "../storage/game-log.js";
import type { TableCamera } from "./camera.js";

const LOOKS_EVERY_SECONDS = 1;
/** A look still belongs to a base that is this near to where the look was read. */
const UNMOVED_MM = 3;
/** This is about ten games' worth of answers. */
const EARLIER_BASES_KEPT = 600;

interface LookReading {
  readonly scene: Scene;
  looks: BaseLooks;
}

/** Keeps what is needed to tell who each base is: its look and place before the play, and any doubt since. */
export class PlayerIdentifier {
  private reading: LookReading | null = null;
  private lineUp: ReadonlyMap<string, LinedUpBase> = new Map();
  /** These tracks may have changed places with others since the play began. */
  private readonly doubted = new Set<string>();
  private earlier: readonly NamedBase[] = [];
  private latest: { readonly id: string; readonly game: Game };

  constructor(
    private readonly log: GameLog,
    private readonly camera: Pick<TableCamera, "looks"> | null,
  ) {
    this.latest = { id: log.id, game: log.game };
  }

  /** Call this after events have been logged, so that a game's answers outlast it. */
  onRecord(): void {
    const { id, game } = this.log;
    if (id !== this.latest.id)
      this.earlier = [...this.earlier, ...namedBasesIn(this.latest.game)].slice(-EARLIER_BASES_KEPT);
    this.latest = { id, game };
  }

  onScene(scene: Scene, { betweenPlays, isIdle }: { readonly betweenPlays: boolean; readonly isIdle: boolean }): void {
    if (!betweenPlays || scene.doubt !== null) this.reading = null;
    if (!hasRoster(this.log.game)) return;
    for (const { id, doubt } of scene.tracks) if (doubt === "identity" || doubt === "team") this.doubted.add(id);
    const ageSeconds = Math.abs(scene.seconds - (this.reading?.scene.seconds ?? Infinity));
    const isDue = this.reading === null || (!isIdle && ageSeconds >= LOOKS_EVERY_SECONDS);
    if (betweenPlays && scene.doubt === null && isDue) void this.readLooks(scene);
  }

  /** Notes how the bases stand before a play. The last line-up that is noted holds for the whole play. */
  noteLineUp(places: LineUpPlaces, tracks: readonly Track[]): void {
    const looks = this.looksOf(tracks);
    this.lineUp = new Map([...places].map(([id, place]) => [id, { ...place, look: looks[id] ?? {} }]));
    this.doubted.clear();
    for (const { id, doubt } of tracks) if (doubt === "team") this.doubted.add(id);
  }

  get matches(): PlayerMatches {
    const { game } = this.log;
    const named = { inGame: namedBasesIn(game), earlier: this.earlier };
    const bases = [...this.lineUp.values()];
    const matches = [...this.lineUp].flatMap(([id, base]) => {
      const team = game.rosters?.[base.coach];
      if (team === undefined) return [];
      const match = matchOf(base, bases, team, named);
      const { coach, candidates } = match;
      return [[id, this.doubted.has(id) ? { coach, candidates, isSure: false } : match] as const];
    });
    return Object.fromEntries(matches);
  }

  /** The looks that were last read, less those of bases that have moved since. */
  private looksOf(tracks: readonly Track[]): BaseLooks {
    const { scene, looks = {} } = this.reading ?? {};
    const isUnmoved = ({ id, pose }: Track): boolean =>
      scene?.tracks.some((then) => then.id === id && distanceMm(then.pose, pose) <= UNMOVED_MM) === true;
    return Object.fromEntries(tracks.filter(isUnmoved).map(({ id }) => [id, looks[id]]));
  }

  private async readLooks(scene: Scene): Promise<void> {
    const reading = (this.reading = { scene, looks: this.looksOf(scene.tracks) });
    reading.looks = (await this.camera?.looks()) ?? {};
  }
}
