/** Fills a data folder with a season that has been played, between teams with full rosters. */
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { playCreditsOf } from "../../rules/core/credits/credits.js";
import type { GameEvent, GameStarted } from "../../rules/core/events.js";
import type { Game } from "../../rules/core/game.js";
import { USUAL_RULEBOOK } from "../../rules/rulebooks.js";
import { fixtureIdOf } from "../messages/season-report.js";
import { USUAL_COLORS } from "../messages/team-limits.js";
import { simulateGame } from "../table/self-play/simulate-game.js";
import { GameDatabase } from "../table/storage/database.js";
import { GameLog } from "../table/storage/game-log.js";
import { TeamDatabase } from "../table/teams/team-database.js";
import type { SavedTeams } from "../table/teams/team-facts.js";
import { TEAMS_FILE } from "../table/teams/team-thread.js";

/** The last game is this many times as long as the others. */
export const TIMES_AS_LONG = 10;
const PLAYERS = 34;

export interface SavingOptions {
  readonly onProgress: (label: string, share: number) => void;
  readonly signal: AbortSignal;
}

/** Every team meets every other twice, and there are just enough teams for this many games. */
function scheduleSeason(folder: string, games: number): SavedTeams {
  const players = Array.from({ length: PLAYERS }, (_, n) => ({ number: `${n}`, name: `Player ${n}`, positions: [] }));
  const teams = Array.from({ length: Math.ceil(0.5 + Math.sqrt(games + 0.25)) }, (_, index) => ({
    name: `Team ${index + 1}`,
    colors: USUAL_COLORS,
    players,
  }));
  const database = new TeamDatabase(join(folder, TEAMS_FILE));
  database.command("teams", { type: "save-teams", teams });
  database.command("season", {
    type: "schedule",
    name: "Season",
    teams: [...database.saved.teams.keys()],
    meetings: 2,
  });
  database.close();
  return database.saved;
}

/** Names a player for every role in the game, going through each roster in turn. */
const creditsFor = (game: Game): GameEvent[] =>
  game.sheet.flatMap((entry, index) =>
    playCreditsOf(game, entry).map(({ role, coach }) => {
      const player = game.rosters?.[coach]?.players[index % PLAYERS].id ?? null;
      return { type: "credited", line: index + 1, role, coach, player, by: [coach] };
    }),
  );

/** Every game is a copy of one simulated game, and the last repeats its plays. Returns the season's id. */
export async function saveSeason(
  folder: string,
  games: number,
  { onProgress, signal }: SavingOptions,
): Promise<string> {
  const [started, ...plays] = (await simulateGame(1, { rulebook: USUAL_RULEBOOK })).events;
  const { teams, seasons } = scheduleSeason(folder, games);
  const [season] = seasons.values();
  const database = new GameDatabase(join(folder, "games.db"));
  try {
    for (let number = 1; number <= games; number++) {
      onProgress(`Saving ${games} games`, number / games);
      const { home, visitor } = season.fixtures[number - 1];
      const rosters = { home: teams.get(home), visitor: teams.get(visitor) };
      const log = new GameLog(`${number}`, {
        ...(started as GameStarted),
        rosters,
        scheduled: fixtureIdOf(season.id, number),
      });
      for (let times = number === games ? TIMES_AS_LONG : 1; times > 0; times--) log.append(plays);
      log.append(creditsFor(log.game));
      database.write(log.entries.map((entry) => ({ entry })));
      await nextTurn(null, { signal });
    }
  } finally {
    database.close();
  }
  return season.id;
}
