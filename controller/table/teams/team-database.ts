import { randomUUID } from "node:crypto";
import { PLAYER_FIGURE_KEYS } from "../../../rules/statistics/player-figures.js";
import { refuse, type Reply } from "../../messages/commands.js";
import { EventStore, replayStored, type StoreSchema } from "../../platform/store/event-store.js";
import { whyNotWritten } from "../../platform/store/faults.js";
import { SINGLE_STREAM, SINGLE_STREAM_TABLES } from "../../platform/store/single-stream.js";
import type { SeasonGameSummary } from "./game-summary.js";
import { decideTeamCommand, type StoreCommand } from "./team-commands.js";
import { SavedTeams, type TeamFact } from "./team-facts.js";

const TEAMS_SCHEMA: StoreSchema = {
  ...SINGLE_STREAM,
  migrations: [
    (database) =>
      void database.exec(
        `${SINGLE_STREAM_TABLES}
        CREATE TABLE summaries (game TEXT PRIMARY KEY, basis TEXT NOT NULL, summary TEXT NOT NULL) STRICT;`,
      ),
  ],
};

/**
 * A summary that was made on another basis is made again from its game. Raise the number when the shape of a summary,
 * or the way in which a figure is counted, changes.
 */
const BASIS = `1 ${PLAYER_FIGURE_KEYS.join(" ")}`;

/** A table's teams and seasons, with a summary of each game that it has left. Every method blocks. */
export class TeamDatabase {
  readonly saved = new SavedTeams();
  /** A game with no saved team has a null summary. */
  readonly summaries = new Map<string, SeasonGameSummary | null>();
  private readonly store: EventStore<TeamFact>;

  /** A file that is refused is not changed. */
  constructor(path: string) {
    this.store = EventStore.open(path, TEAMS_SCHEMA, (store: EventStore<TeamFact>) => {
      const facts = store.read();
      const rows = store.file.rows<[string, string]>("SELECT game, summary FROM summaries WHERE basis = ?", BASIS);
      replayStored(() => {
        for (const { event } of facts) this.saved.apply(event);
        for (const [game, text] of rows) this.summaries.set(game, JSON.parse(text) as SeasonGameSummary | null);
      });
      return store;
    });
  }

  /** A command that has been carried out is not carried out again. */
  command(id: string, command: StoreCommand): Reply {
    if (this.store.hasCommand(id)) return { ok: true };
    const facts = decideTeamCommand(this.saved, command, randomUUID);
    if ("reasons" in facts) return facts;
    try {
      this.store.append(facts.map((event) => ({ event, command: id })));
    } catch (error) {
      return refuse(`Nothing was saved. ${whyNotWritten(error)}, and try again.`);
    }
    for (const fact of facts) this.saved.apply(fact);
    return { ok: true };
  }

  keepSummary(game: string, summary: SeasonGameSummary | null): void {
    const { file } = this.store;
    const row = { game, basis: BASIS, summary: JSON.stringify(summary) };
    file.write(() => file.run("REPLACE INTO summaries VALUES (:game, :basis, :summary)", row));
    this.summaries.set(game, summary);
  }

  forgetSummary(game: string): void {
    const { file } = this.store;
    if (this.summaries.delete(game)) file.write(() => file.run("DELETE FROM summaries WHERE game = :game", { game }));
  }

  close(): void {
    this.store.close();
  }
}
