/** What passes between the home page and its server. */
import { z } from "zod";

export const HOME_PATH = "/api/home";

const PROGRAM_NAMES = ["table", "simulated", "review", "desk", "league"] as const;
export const programNameSchema = z.enum(PROGRAM_NAMES);
export type ProgramName = (typeof PROGRAM_NAMES)[number];

/** A rulebook of null leaves the choice to the table, which keeps its last game's. */
export const rulebookChoiceSchema = z.enum(["buzzball", "five-a-side", "open"]).nullable();

/** Each rulebook can have a file of house settings, and so can the league. */
export const SETTINGS_OWNERS = ["buzzball", "five-a-side", "open", "league"] as const;
export type SettingsOwner = (typeof SETTINGS_OWNERS)[number];

export const MAX_SETTINGS_BYTES = 1024 * 1024;

const typed = z.string().max(1000, { error: "That is too long." });

export const homeActionSchema = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("open"), program: programNameSchema })
    .describe("Starts a program if need be, and gives its link."),
  z.object({ type: z.literal("stop"), program: programNameSchema }).describe("Stops a program."),
  z.object({ type: z.literal("phones"), mayJoin: z.boolean() }).describe("Lets other devices join, or shuts them out."),
  z.object({ type: z.literal("desk"), link: typed.nullable() }).describe("Joins the table to a desk, or leaves it."),
  z.object({ type: z.literal("rulebook"), id: rulebookChoiceSchema }).describe("Chooses the rulebook for a new game."),
  z
    .object({ type: z.literal("settings"), owner: z.enum(SETTINGS_OWNERS), base64: z.string().nullable() })
    .describe("Keeps a file of house settings, or removes it."),
  z
    .object({ type: z.literal("data-folder"), path: typed, copies: z.boolean() })
    .describe("Changes the data folder, and can copy the data to it."),
  z
    .object({ type: z.literal("show"), folder: z.enum(["data", "backups"]) })
    .describe("Shows a folder in this computer's file manager."),
  z.object({ type: z.literal("back-up"), path: typed }).describe("Copies the data to a new folder inside this one."),
  z.object({ type: z.literal("restore"), name: typed }).describe("Makes a copy of a backup the data folder."),
  z.object({ type: z.literal("quit") }).describe("Stops every program, and then the home page."),
]);
export type HomeAction = z.infer<typeof homeActionSchema>;

export interface HomeReply {
  readonly ok: true;
  /** Where this computer's browser should go, after `open`. */
  readonly link?: string;
}

export interface ProgramState {
  readonly status: "stopped" | "starting" | "running";
  /** Why the program did not start, or why it ended by itself. */
  readonly failure: string | null;
  /** A table's alarm. */
  readonly alarm: string | null;
  /** The link with which a phone uploads a video to review, if phones may join. */
  readonly phoneLink: string | null;
}

export interface HomeState {
  readonly version: string;
  /** The folder in which these choices are kept. One home page runs for each. */
  readonly homeFolder: string;
  /** Why the choices could not be read or saved. */
  readonly notice: string | null;
  readonly programs: Readonly<Record<ProgramName, ProgramState>>;
  /** The program that was opened last. */
  readonly last: ProgramName | null;
  readonly phonesMayJoin: boolean;
  /** The desk that the table joins. The link's secret is left out. */
  readonly desk: { readonly host: string; readonly table: number } | null;
  readonly rulebook: z.infer<typeof rulebookChoiceSchema>;
  /** Those that have a file of house settings. */
  readonly settings: readonly SettingsOwner[];
  readonly dataFolder: string;
  readonly backupFolder: string;
  /** The names of the backups in that folder, newest first. */
  readonly backups: readonly string[];
  /** How much of a backup, a restore or a move of the data is done, from 0 to 1, while one is under way. */
  readonly copiedShare: number | null;
}

/** What every server answers at `/api/health`. */
export interface Health {
  readonly status: "ok";
  /** The home page that started the program. Only this computer is told. */
  readonly homePage?: string;
}
