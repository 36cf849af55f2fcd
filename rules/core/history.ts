/** A game's log as a whole: which events still stand, and how far back an undo goes. */
import type { GameEvent, GameStarted, SettingsByRulebook } from "./events.js";
import { apply, newGame, type Game } from "./game.js";
import { groundChange, groundOf, paintedOf } from "./ground.js";
import type { Rulebook } from "./rulebook.js";

interface Numbered {
  readonly sequence: number;
  readonly event: Exclude<GameEvent, { type: "undone" }>;
}

type Type = GameEvent["type"];

/** These events describe the table, or who figured in a finished play, so no undo takes them back. */
const NEVER_UNDONE: readonly Type[] = ["field-changed", "teams-named", "settings-changed", "credited"];

/** An undo takes back one of these events, with everything that led up to it. */
const STEPS: readonly Type[] = ["moved", "stopped", "settled", "amended"];

/** The events that have not been undone. Sequence numbers count from 1. */
export function standingEvents(events: readonly GameEvent[]): Numbered[] {
  const standing: Numbered[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type !== "undone") standing.push({ sequence: index + 1, event });
    else {
      const later = standing.splice(standing.findLastIndex(({ sequence }) => sequence <= event.backTo) + 1);
      standing.push(...later.filter((each) => NEVER_UNDONE.includes(each.event.type)));
    }
  }
  return standing;
}

/** What an undo would take back. */
export interface LastStep {
  readonly step: GameEvent;
  /** The sequence number of the event to go back to, and the game as that would leave it. */
  readonly backTo: number;
  readonly undone: Game;
}

/** A game with its last step, so that an undo can be shown without going through the log again. */
export interface GameWithLastStep {
  readonly game: Game;
  /** This is null if there is nothing to undo. */
  readonly lastStep: LastStep | null;
  /** Where an undo of the next step will go. */
  readonly mark: Omit<LastStep, "step">;
}

export function progressAfter(
  { game, lastStep, mark }: GameWithLastStep,
  { sequence, event }: Numbered,
): GameWithLastStep {
  const after = apply(game, event);
  if (STEPS.includes(event.type))
    return { game: after, lastStep: { ...mark, step: event }, mark: { backTo: sequence, undone: after } };
  if (!NEVER_UNDONE.includes(event.type)) return { game: after, lastStep, mark };
  return {
    game: after,
    lastStep: lastStep && { ...lastStep, undone: apply(lastStep.undone, event) },
    mark: { ...mark, undone: apply(mark.undone, event) },
  };
}

export function progressOf(events: readonly GameEvent[]): GameWithLastStep {
  const first = events.at(0);
  if (first?.type !== "game-started") throw new Error("The game's log does not begin with the start of a game.");
  const game = newGame(first);
  return standingEvents(events).reduce<GameWithLastStep>(progressAfter, {
    game,
    lastStep: null,
    mark: { backTo: 1, undone: game },
  });
}

export const fold = (events: readonly GameEvent[]): Game => progressOf(events).game;

/** The events that put other settings in force. A game that has not begun opens afresh under them. */
export function settingsChange(events: readonly GameEvent[], rules: Rulebook, settings: unknown): GameEvent[] {
  const { game, lastStep } = progressOf(events);
  const opening = lastStep === null && { position: rules.opening(settings, game.fixture?.warned) };
  return [
    { type: "settings-changed", settings, ...opening },
    ...groundChange(game, groundOf(rules, paintedOf(game), settings)),
  ];
}

/**
 * The table's own settings for each rulebook after a game. Settings that a tournament imposed on the game are left out.
 */
export function tableSettingsIn(events: readonly GameEvent[]): SettingsByRulebook {
  const { rulebook, settings, fixture } = fold(events);
  const wereChanged = events.some(({ type }) => type === "settings-changed");
  const { shelved } = events[0] as GameStarted;
  return { ...shelved, [rulebook]: wereChanged ? settings : (fixture?.ownSettings ?? settings) };
}

/** Adds the table's settings for the other rulebooks to a game's first event. */
export function withTableSettings(started: GameStarted, tableSettings: SettingsByRulebook): GameStarted {
  const others = Object.entries(tableSettings).filter(([id]) => id !== started.rulebook);
  return others.length === 0 ? started : { ...started, shelved: Object.fromEntries(others) };
}
