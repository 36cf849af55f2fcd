/** What passes between a table and its page of teams and seasons. */
import { z } from "zod";
import type { RosteredTeam } from "../../rules/core/rosters.js";
import { COACHES } from "../../rules/core/seats.js";
import { name } from "./commands.js";
import type { TeamLabel } from "./season-report.js";
import { TEAM_LIMITS } from "./team-limits.js";

const { teamsAtOnce, players, meetings } = TEAM_LIMITS;

/** The table checks what is typed, and names the row of each fault. */
const typed = z.string().max(200, "That entry is too long.");
const color = z.string().regex(/^#[\da-f]{6}$/i, "Write each color as #rrggbb.");

const playerEntrySchema = z.strictObject({
  id: name.optional(),
  number: typed,
  name: typed,
  positions: z.array(typed).max(20),
});

const teamEntrySchema = z.strictObject({
  id: name.optional(),
  name: typed,
  colors: z.strictObject({ primary: color, secondary: color }),
  players: z.array(playerEntrySchema).max(players, `A team can have ${players} players at most.`),
});

const MEETINGS = `Teams can meet from 1 to ${meetings} times.`;

const teamCommandSchema = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("save-teams"),
      teams: z.array(teamEntrySchema).min(1).max(teamsAtOnce, `Save ${teamsAtOnce} teams at most at once.`),
    })
    .describe("Saves all of these teams or none. A team with no `id` is new."),
  z.strictObject({ type: z.literal("remove-team"), team: name }).describe("Removes a team. Its games stay."),
  z
    .strictObject({
      type: z.literal("schedule"),
      name: typed,
      teams: z
        .array(name)
        .min(2, "A season needs two teams or more.")
        .max(teamsAtOnce, `A season can have ${teamsAtOnce} teams at most.`),
      meetings: z.int(MEETINGS).min(1, MEETINGS).max(meetings, MEETINGS),
    })
    .describe("Schedules a season in which every team meets every other."),
  z.strictObject({ type: z.literal("remove-season"), season: name }).describe("Removes a season. Its games stay."),
  z
    .strictObject({ type: z.literal("pick"), game: name, coach: z.enum(COACHES), team: name.nullable() })
    .describe("Gives one side of the present game a saved team, or none."),
  z
    .strictObject({ type: z.literal("play"), game: name, season: name, fixture: z.int().min(1) })
    .describe("Leaves the present game, which `game` names, and starts one of a season's."),
]);

/** `id` makes a repeat harmless. */
export const teamRequestSchema = z.strictObject({ id: name, command: teamCommandSchema });

export type PlayerEntry = z.infer<typeof playerEntrySchema>;
export type TeamEntry = z.infer<typeof teamEntrySchema>;
export type TeamCommand = z.infer<typeof teamCommandSchema>;

interface ListedTeam extends TeamLabel {
  readonly playerCount: number;
}

/** What `GET /api/teams` gives. Teams are in the order of their names, and the newest season is first. */
export interface TeamList {
  readonly teams: readonly ListedTeam[];
  readonly seasons: readonly { readonly id: string; readonly name: string }[];
}

/** A saved team, with what the table's present rules find wrong with its roster. */
export interface CheckedTeam {
  readonly team: RosteredTeam;
  readonly rulebook: string;
  readonly faults: readonly string[];
}

/** The teams in a spreadsheet. One that has a saved team's name has its `id` too. */
export interface ReadTeams {
  readonly ok: true;
  readonly teams: readonly TeamEntry[];
}
