/** The game with which a table starts: the one that it saved, or a new one. */
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Field } from "../../../geometry/field.js";
import { startOf } from "../../../rules/core/game.js";
import { paintedOf } from "../../../rules/core/ground.js";
import { settingsChange, withTableSettings, tableSettingsIn } from "../../../rules/core/history.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";
import { UNNAMED_TEAMS } from "../../../rules/core/seats.js";
import { rulebookOf, USUAL_RULEBOOK } from "../../../rules/rulebooks.js";
import { OR_ELSEWHERE } from "../../platform/store/faults.js";
import type { GameLog } from "./game-log.js";
import type { TableStore } from "./table-store.js";
import { whyNotSaved } from "./write-queue.js";
import type { NextGame } from "../play/scorekeeper.js";

export interface OpenGameOptions {
  readonly field: Field;
  /**
   * The rulebook and settings that the flags ask for, if any. The settings come from a file, with every default filled
   * in.
   */
  readonly asked?: NextGame;
}

export interface OpenedGame {
  readonly log: GameLog;
  readonly rulebook: Rulebook;
  /** The rulebook and settings that were asked for, if they must wait for the next game. */
  readonly next?: NextGame;
  /** Sentences for the terminal. */
  readonly messages: readonly string[];
}

/** Gives a saved game's rules. A setting that was added after the game was saved gets its default. */
function savedRules({ game }: GameLog, path: string): Required<NextGame> {
  const rulebook = rulebookOf(game.rulebook);
  const saved = rulebook?.settingsSchema.safeParse(game.settings);
  if (rulebook !== undefined && saved?.success === true) return { rulebook, settings: saved.data };
  throw new Error(
    `The last game in ${path} was played by rules that this Buzzref does not have. Update Buzzref, ${OR_ELSEWHERE}`,
  );
}

function whyWaiting(saved: Required<NextGame>, { rulebook, settings }: NextGame): string | null {
  if (rulebook !== saved.rulebook)
    return `That game keeps its own rules, ${saved.rulebook.vocabulary.name}. ${rulebook.vocabulary.name} starts with the next.`;
  return settings === undefined || isDeepStrictEqual(settings, saved.settings)
    ? null
    : "That game keeps its own settings. Those in the file start with the next.";
}

/** A flag never changes a game that has begun, so that a restart cannot undo what was changed on a page since. */
export function openGame(store: TableStore, { field, asked }: OpenGameOptions): OpenedGame {
  const log = store.openLog(startOf(asked?.rulebook ?? USUAL_RULEBOOK, field, UNNAMED_TEAMS, asked?.settings));
  const { game, events } = log;
  const hasBegun = log.lastStep !== null || game.fixture !== undefined;
  let saved = savedRules(log, store.path);
  if (!hasBegun && asked !== undefined && asked.rulebook !== saved.rulebook) {
    const tableSettings = tableSettingsIn(events);
    const started = startOf(
      asked.rulebook,
      paintedOf(game),
      game.teams,
      asked.settings ?? tableSettings[asked.rulebook.id],
    );
    const { rosters, scheduled } = game;
    log.begin(randomUUID(), withTableSettings({ ...started, rosters, scheduled }, tableSettings));
    saved = savedRules(log, store.path);
  }
  const { rulebook } = saved;
  const wanted = hasBegun ? saved.settings : (asked?.settings ?? saved.settings);
  if (!isDeepStrictEqual(wanted, log.game.settings)) log.append(settingsChange(log.events, rulebook, wanted));
  const waiting = hasBegun && asked !== undefined ? whyWaiting(saved, asked) : null;
  const messages = [
    `Games are saved in ${store.path}.`,
    ...(hasBegun
      ? [`${game.teams.visitor} at ${game.teams.home} is where it was left. For another, choose Game, then New game.`]
      : []),
    ...(waiting === null ? [] : [waiting]),
  ];
  return { log, rulebook, messages, next: waiting === null ? undefined : asked };
}

/** Tells the operator of each failure to save, with the detail that pages are not shown. */
export function reportFailures({ saves, path }: TableStore, warn: (message: string) => void): void {
  saves.on("failure", (error) => warn(`${whyNotSaved(error)} (${path}: ${(error as Error).message})`));
}
