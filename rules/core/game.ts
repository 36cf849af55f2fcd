import type { Field } from "../../geometry/field.js";
import { motorSeconds, type MotorSeconds } from "../../geometry/time.js";
import type { CreditRole, RoleSightings } from "./credits/roles.js";
import type {
  Authority,
  Consequence,
  EventGame,
  GameEvent,
  GameStarted,
  Ground,
  Proposal,
  Question,
  Stoppage,
} from "./events.js";
import { groundOf } from "./ground.js";
import type { Move } from "./move.js";
import type { Answers } from "./plef.js";
import type { SheetLine } from "./report.js";
import type { Rosters } from "./rosters.js";
import type { Context, Rulebook, TableContext } from "./rulebook.js";
import type { Coach, Teams } from "./seats.js";

export interface Settlement {
  /** The question in its last version. */
  readonly question: Question;
  readonly upheld: Move | null;
  readonly by: Authority;
  readonly bystander: string | null;
  readonly cites?: string;
  readonly answers: Answers;
}

/** One run of the board. It has no stoppage while it lasts. */
export interface PastRun {
  readonly name: string;
  readonly stoppage: Stoppage | null;
}

/** A line of the score sheet, with the runs and rulings that led to it. */
export interface SheetEntry extends SheetLine {
  /** The rulebook's position just before the line was written. */
  readonly before: unknown;
  readonly runs: readonly PastRun[];
  readonly settled: readonly Settlement[];
  readonly sightings?: RoleSightings;
  /** The ids of the players whom the coaches have credited. Null is nobody. */
  readonly credited?: Readonly<Partial<Record<CreditRole, string | null>>>;
}

export interface Game extends Ground {
  readonly rulebook: string;
  readonly teams: Teams;
  readonly settings: unknown;
  readonly position: unknown;
  readonly fixture?: EventGame;
  readonly rosters?: Rosters;
  /** This is the id of the season's fixture for which the game is played. */
  readonly scheduled?: string;
  readonly running: boolean;
  /** `runs`, `settled` and `sightings` belong to the play under way. */
  readonly runs: readonly PastRun[];
  readonly settled: readonly Settlement[];
  readonly sightings?: RoleSightings;
  /** The open questions, in the order in which they must be settled. `answers` are the answers to the first. */
  readonly questions: readonly Question[];
  readonly answers: Answers;
  /** The score sheet, oldest line first. */
  readonly sheet: readonly SheetEntry[];
}

export function startOf(
  rules: Rulebook,
  painted: Field,
  teams: Teams,
  given: unknown = {},
  fixture?: EventGame,
): GameStarted {
  const settings = rules.settingsSchema.parse(given);
  const position = rules.opening(settings, fixture?.warned);
  const ground = groundOf(rules, painted, settings);
  return {
    type: "game-started",
    rulebook: rules.id,
    ...ground,
    teams,
    settings,
    position,
    ...(fixture && { fixture }),
  };
}

export function newGame(started: GameStarted): Game {
  const { rulebook, field, painted, teams, settings, position, fixture, rosters, scheduled } = started;
  const nothingYet = { running: false, runs: [], settled: [], questions: [], answers: {}, sheet: [] };
  return {
    rulebook,
    field,
    ...(painted && { painted }),
    teams,
    settings,
    position,
    ...(fixture && { fixture }),
    ...(rosters && { rosters }),
    ...(scheduled !== undefined && { scheduled }),
    ...nothingYet,
  };
}

export const contextOf = ({ position, settings, field, teams }: Game, surroundings: TableContext): Context => ({
  ...surroundings,
  position,
  settings,
  field,
  teams,
});

/** How long the motor has run in the play under way. */
export const ranSecondsOf = ({ runs }: Pick<Game, "runs">): MotorSeconds =>
  motorSeconds(runs.reduce((sum, { stoppage }) => sum + (stoppage?.ranSeconds ?? 0), 0));

/** The camera's calls that have been thrown out in the play under way. */
export const overruledIn = ({ settled }: Pick<Game, "settled">): Proposal[] =>
  settled.flatMap(({ question, upheld }) => (upheld === null && question.call) || []);

const agreeing = (coaches: readonly Coach[]): Answers => Object.fromEntries(coaches.map((coach) => [coach, "agree"]));

function following(game: Game, { position, report, questions = [], sightings = game.sightings }: Consequence): Game {
  const moved = { ...game, position, questions: [...questions, ...game.questions], ...(sightings && { sightings }) };
  if (report === undefined) return moved;
  const { runs, settled, sheet } = game;
  const line = { ...report, before: game.position };
  return report.endsPlay || runs.length === 0
    ? {
        ...moved,
        runs: [],
        settled: [],
        ...(sightings && { sightings: {} }),
        sheet: [...sheet, { ...line, runs, settled, ...(sightings && { sightings }) }],
      }
    : { ...moved, sheet: [...sheet, { ...line, runs: [], settled: [] }] };
}

function questionOf(game: Game, callId: string): Question {
  const question = game.questions.at(0);
  if (question?.id !== callId) throw new Error("The game's log answers a call that was not under review.");
  return question;
}

/**
 * Returns the game after one more event. It judges nothing, so a rule corrected later cannot rewrite an old game. An
 * undo is not applied here: `standingEvents` leaves out what it took back.
 */
export function apply(game: Game, event: Exclude<GameEvent, { type: "undone" }>): Game {
  switch (event.type) {
    case "game-started":
      return newGame(event);
    case "field-changed":
      return { ...game, field: event.field, painted: event.painted };
    case "teams-named":
      return { ...game, teams: event.teams, ...(event.rosters && { rosters: event.rosters }) };
    case "credited": {
      // An undo keeps every credit, including those of a line that it has taken back.
      const entry = game.sheet.at(event.line - 1);
      if (entry === undefined) return game;
      const credited = { ...entry.credited, [event.role]: event.player };
      return { ...game, sheet: game.sheet.with(event.line - 1, { ...entry, credited }) };
    }
    case "settings-changed":
      return { ...game, settings: event.settings, position: event.position ?? game.position };
    case "players-forgotten":
    case "moved":
    case "amended":
      return following(game, event);
    case "started": {
      const runs = [...game.runs, { name: event.run, stoppage: null }];
      return following({ ...game, running: true, runs }, event);
    }
    case "stopped": {
      if (!game.running) throw new Error("The game's log stops a board that had not started.");
      const runs = game.runs.map((run) => ({ ...run, stoppage: run.stoppage ?? event.stoppage }));
      return following({ ...game, running: false, runs }, event);
    }
    case "asked": {
      const questions = game.questions.toSpliced(event.place, 0, event.question);
      return { ...game, questions, answers: event.place === 0 ? agreeing(event.by) : game.answers };
    }
    case "answered":
      questionOf(game, event.callId);
      return { ...game, answers: { ...game.answers, [event.coach]: event.answer } };
    case "countered": {
      const question = questionOf(game, event.callId);
      const countered = { ...question, version: question.version + 1, claim: event.claim };
      return { ...game, questions: game.questions.with(0, countered), answers: agreeing(event.by) };
    }
    case "settled": {
      const { upheld, by, bystander = null, cites, moot, consequence } = event;
      const settlement = {
        question: questionOf(game, event.callId),
        upheld,
        by,
        bystander,
        cites,
        answers: game.answers,
      };
      const questions = game.questions.slice(1).filter(({ id }) => !moot.includes(id));
      const settled = { ...game, questions, answers: {}, settled: [...game.settled, settlement] };
      return consequence === undefined ? settled : following(settled, consequence);
    }
  }
}
