// These paths and limits are separate from the schemas, so that pages need not load zod.

export const TEAMS_PAGE = "/teams.html";

export const TEAM_PATHS = {
  list: "/api/teams",
  commands: "/api/teams/commands",
  read: "/api/teams/read",
  roster: "/api/teams/roster",
  rosterCsv: "/api/teams/roster.csv",
} as const;

export const SEASON_FILES = ["season.json", "totals.csv", "leaders.csv", "standings.csv"] as const;
export type SeasonFile = (typeof SEASON_FILES)[number];

/** With no season, the file covers every game that the table has played. */
export const seasonFilePath = (file: SeasonFile, season: string | null): string =>
  `/api/seasons/${file}${season === null ? "" : `?season=${encodeURIComponent(season)}`}`;

export const TEAM_LIMITS = {
  teams: 500,
  /** This is how many teams one file or one season can hold. */
  teamsAtOnce: 40,
  /** There are this many numbers, from 0 to 99 and 00. */
  players: 101,
  playerNameLetters: 40,
  positions: 4,
  seasons: 100,
  meetings: 8,
  seasonGames: 1000,
  fileMegabytes: 1,
} as const;

export const USUAL_COLORS = { primary: "#1d4f9c", secondary: "#ffffff" } as const;

export const NO_SUCH_TEAM = "This table has no such team. It may have been removed.";
export const NO_SUCH_SEASON = "This table has no such season. It may have been removed.";
