/** The game with which a table starts: the one that it saved, or a new one. */
import { isDeepStrictEqual } from "node:util";
import type { Field } from "../../geometry/field.js";
import { startOf } from "../../rules/core/game.js";
import { lastStep } from "../../rules/core/history.js";
import type { Rulebook } from "../../rules/core/rulebook.js";
import { UNNAMED_TEAMS } from "../../rules/core/seats.js";
import { whyNotSaved } from "../store/faults.js";
import type { GameLog } from "../store/game-log.js";
import type { TableStore } from "../store/table-store.js";

export interface GameWanted {
  readonly rulebook: Rulebook;
  readonly field: Field;
  /** From a settings file, with every default filled in. */
  readonly settings?: unknown;
}

export interface OpenedGame {
  readonly log: GameLog;
  /** The file's settings, if they must wait for the next game. */
  readonly nextSettings?: unknown;
  /** For the terminal. */
  readonly news: readonly string[];
}

/** A file never changes a game that has begun, so that a restart cannot undo what was changed on a page since. */
export function openGame(store: TableStore, { rulebook, field, settings }: GameWanted): OpenedGame {
  const log = store.takeUpLog(startOf(rulebook, field, UNNAMED_TEAMS, settings));
  const { game, events } = log;
  // Parsing gives its default to any setting that is newer than the game.
  const kept = rulebook.settingsSchema.safeParse(game.settings);
  if (game.rulebook !== rulebook.id || !kept.success) {
    throw new Error(
      `The last game in ${store.path} was played by rules that this Buzzref does not have. Update Buzzref, or name another folder with --data.`,
    );
  }
  const hasBegun = lastStep(events) !== null || game.fixture !== undefined;
  const wanted = hasBegun ? kept.data : (settings ?? kept.data);
  if (!isDeepStrictEqual(wanted, game.settings)) {
    log.append([
      { type: "settings-changed", settings: wanted, ...(hasBegun ? {} : { position: rulebook.opening(wanted) }) },
    ]);
  }
  const mustWait = settings !== undefined && !isDeepStrictEqual(settings, wanted);
  const news = [
    `Games are saved in ${store.path}.`,
    ...(hasBegun
      ? [`${game.teams.visitor} at ${game.teams.home} is where it was left. For another, choose Game, then New game.`]
      : []),
    ...(mustWait ? ["That game keeps its own settings. Those in the file start with the next."] : []),
  ];
  return { log, news, nextSettings: mustWait ? settings : undefined };
}

/** Tells the terminal of each failure to save, with the cause that pages are spared. */
export function reportFailures({ saves, path }: TableStore): void {
  saves.on("failure", (error) => console.error(`${whyNotSaved(error)} (${path}: ${(error as Error).message})`));
}
