import type { RosteredTeam } from "../../../rules/core/rosters.js";
import { opponentOf } from "../../../rules/core/seats.js";
import { refuse, STALE, type Refusal, type Reply } from "../../messages/commands.js";
import { Replies } from "../../messages/replies.js";
import { fixtureIdOf, isUnplayed } from "../../messages/season-report.js";
import { NO_SUCH_SEASON, NO_SUCH_TEAM, type SeasonFile } from "../../messages/team-limits.js";
import type { CheckedTeam, ReadTeams, TeamCommand, TeamList } from "../../messages/teams.js";
import { HttpError } from "../../platform/http/refusals.js";
import { storeFaultOf } from "../../platform/store/faults.js";
import type { PlayLoop } from "../play/play-loop.js";
import type { GameArchive } from "../storage/game-archive.js";
import type { GameLog } from "../storage/game-log.js";
import type { WriteQueue } from "../storage/write-queue.js";
import { TeamThread } from "./team-thread.js";
import type { GamesNow, TitledText } from "./worker.js";

interface TeamServiceOptions {
  readonly dataPath: string;
  readonly loop: PlayLoop;
  readonly log: GameLog;
  readonly archive: GameArchive;
  readonly saves: WriteQueue;
}

type CommandOf<Type> = Extract<TeamCommand, { type: Type }>;

function found<Value>(value: Value | null, otherwise: string): Value {
  if (value === null) throw new HttpError(404, otherwise);
  return value;
}

/** Joins a table's saved teams and seasons to its games. All that is slow is done on other threads. */
export class TeamService {
  private readonly thread: TeamThread;
  private readonly replies = new Replies<Promise<Reply>>();
  private summarizing: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: TeamServiceOptions) {
    this.thread = new TeamThread(options.dataPath);
    options.log.on("appended", ([{ event }]) => {
      if (event.type === "game-started") this.summarizeSoon();
    });
  }

  async list(): Promise<TeamList> {
    return this.thread.isUsed ? this.thread.ask((teams) => teams.list()) : { teams: [], seasons: [] };
  }

  async checked(id: string): Promise<CheckedTeam> {
    const team = await this.team(id);
    const { rulebook } = this.options.loop;
    return { team, rulebook: rulebook.vocabulary.name, faults: rulebook.rosterFaults?.(team.players) ?? [] };
  }

  read(bytes: Uint8Array, usualName: string): Promise<ReadTeams | Refusal> {
    return this.thread.ask((teams) => teams.read(bytes, usualName));
  }

  async rosterFile(team: string | undefined): Promise<TitledText> {
    return found(await this.thread.ask((teams) => teams.rosterFile(team)), NO_SUCH_TEAM);
  }

  async seasonFile(season: string | undefined, file: SeasonFile): Promise<TitledText> {
    const games = await this.gamesNow();
    const { title, text } = found(
      await this.thread.ask((teams) => teams.seasonFile(season, file, games)),
      NO_SUCH_SEASON,
    );
    return { title: games.simulated ? `simulated ${title}` : title, text };
  }

  /** Resolves once the change is durable. */
  async command(id: string, command: TeamCommand): Promise<Reply> {
    if (command.type === "pick" || command.type === "play") {
      const { saves } = this.options;
      const reply = await this.replies.once(id, () =>
        command.type === "pick" ? this.pick(command) : this.play(id, command),
      );
      return (await saves.settled()) ? reply : refuse(saves.fault ?? "The game could not be saved.");
    }
    const reply = await this.thread.ask((teams) => teams.command(id, command));
    // The games from before a table's first team are looked through now, and not at the first view of its leaders.
    this.summarizeSoon();
    return reply;
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private async team(id: string): Promise<RosteredTeam> {
    return found(await this.thread.ask((teams) => teams.team(id)), NO_SUCH_TEAM);
  }

  private async pick({ game, coach, team: id }: CommandOf<"pick">): Promise<Reply> {
    const team = id === null ? null : await this.team(id);
    const { log, loop } = this.options;
    const { rosters, scheduled } = log.game;
    if (log.id !== game) return STALE;
    if (scheduled !== undefined && id !== rosters?.[coach]?.id) return refuse("A season's game keeps its two teams.");
    if (id === rosters?.[opponentOf(coach)]?.id) return refuse("The other side already has that team.");
    return loop.pickTeam(coach, team);
  }

  private async play(commandId: string, { game, season, fixture: number }: CommandOf<"play">): Promise<Reply> {
    const games = await this.gamesNow();
    const fixture = await this.thread.ask((teams) => teams.fixture(season, number, games));
    if (fixture === null) return refuse("That game is not on a season's schedule.");
    if (!isUnplayed(fixture)) return refuse("That game has been played, or is on the table now.");
    const rosters = { home: await this.team(fixture.home.id), visitor: await this.team(fixture.visitor.id) };
    const { log, loop } = this.options;
    return log.id === game ? loop.startRostered({ rosters, scheduled: fixtureIdOf(season, number) }, commandId) : STALE;
  }

  /** The present game is read afresh each time, since only it can be undone or corrected. */
  private async gamesNow(): Promise<GamesNow> {
    const { archive, loop } = this.options;
    const ids = await this.savedGameIds();
    const [present] = await Promise.all([archive.query(ids[0], "summary"), this.summarize(ids)]);
    return { ids, present, simulated: loop.state.rig.simulated === true };
  }

  private async savedGameIds(): Promise<string[]> {
    await this.options.saves.settled();
    return this.options.archive.gameIds();
  }

  /** A failure here is not reported, since the next view of a season tries again and reports it. */
  private summarizeSoon(): void {
    if (this.thread.isUsed)
      this.savedGameIds()
        .then((ids) => this.summarize(ids))
        .catch(() => undefined);
  }

  /** Games are read one at a time, so that saving the present game never waits for more than one of them. */
  private summarize(ids: readonly string[]): Promise<void> {
    const done = this.summarizing.then(async () => {
      for (const id of await this.thread.ask((teams) => teams.unsummarized(ids))) {
        const summary = await this.options.archive.query(id, "summary").catch((error: unknown) => {
          if (storeFaultOf(error) === "busy") throw error;
        });
        if (summary !== undefined) await this.thread.ask((teams) => teams.keepSummary(id, summary));
      }
    });
    this.summarizing = done.catch(() => undefined);
    return done;
  }
}
