/** A game's statistics, as a pure function of its log. */
import type { Field } from "../../geometry/field.js";
import { withCredits } from "../core/credits/credited-lines.js";
import type { GameEvent } from "../core/events.js";
import { apply, contextOf, newGame, type Game, type Settlement } from "../core/game.js";
import { fold, standingEvents } from "../core/history.js";
import { isDisputed } from "../core/plef.js";
import type { Rosters } from "../core/rosters.js";
import type { Rulebook, Vocabulary } from "../core/rulebook.js";
import type { Teams } from "../core/seats.js";
import type { Scoreboard, View } from "../core/view.js";
import { boxScoreOf, type BoxScore } from "./box-score.js";
import { drivesOf, type Drive } from "./drives.js";
import { playerLinesOf, type PlayerLines } from "./player-lines.js";
import { agreementOf, rulingOf, type Agreement, type Ruling } from "./rulings.js";
import { playsIn, sheetLines, type NumberedLine } from "./sheet.js";

export interface GameRecord {
  readonly rulebook: { readonly id: string; readonly name: string };
  /** The types of play that the game's rules do not have. Their figures are always 0. */
  readonly lacks?: Vocabulary["lacks"];
  readonly teams: Teams;
  readonly rosters?: Rosters;
  /** The id of the season's fixture for which the game was played. */
  readonly scheduled?: string;
  readonly field: Field;
  readonly settings: unknown;
  readonly scoreboard: Scoreboard;
  readonly boxScore: BoxScore;
  /** The lines of the players of each side that has a roster. */
  readonly players?: PlayerLines;
  readonly drives: readonly Drive[];
  readonly lines: readonly NumberedLine[];
  readonly rulings: readonly Ruling[];
  readonly agreement: Agreement;
}

/** The history that the statistics need, which folding the log would discard. */
interface GameHistory {
  readonly game: Game;
  readonly amendedLines: ReadonlySet<number>;
  readonly disputedIds: ReadonlySet<string>;
  /** The game as it stood just before each question was settled, keyed by the question's id. */
  readonly settledIn: ReadonlyMap<string, Game>;
}

const viewOf = (rules: Rulebook, game: Game): View =>
  rules.view(contextOf(game, { scene: null, hasRelay: false, wallSeconds: 0 }));

function historyOf(events: readonly GameEvent[]): GameHistory {
  const started = events.at(0);
  if (started?.type !== "game-started") throw new Error("The game's log does not begin with the start of a game.");
  const [amendedLines, disputedIds, settledIn] = [new Set<number>(), new Set<string>(), new Map<string, Game>()];
  let game = newGame(started);
  for (const { event } of standingEvents(events)) {
    if (event.type === "settled") settledIn.set(event.callId, game);
    game = apply(game, event);
    if (event.type === "amended") amendedLines.add(game.sheet.length);
    const question = game.questions.at(0);
    if (question !== undefined && isDisputed(question, game.answers)) disputedIds.add(question.id);
  }
  return { game, amendedLines, disputedIds, settledIn };
}

function rulingsOf({ game, disputedIds, settledIn }: GameHistory, rules: Rulebook): Ruling[] {
  const onLine = (settlements: readonly Settlement[], line: number | null): Ruling[] =>
    settlements.map((settlement) => {
      const { id } = settlement.question;
      const then = settledIn.get(id) ?? game;
      const { attacking } = viewOf(rules, then).ball;
      return rulingOf(settlement, {
        wording: { vocabulary: rules.vocabulary, teams: then.teams, field: then.field, attacking },
        line,
        wasDisputed: disputedIds.has(id),
        run: then.runs.at(-1)?.name ?? null,
      });
    });
  return [...game.sheet.flatMap(({ settled }, index) => onLine(settled, index + 1)), ...onLine(game.settled, null)];
}

export const scoreboardAfter = (events: readonly GameEvent[], rules: Rulebook): Scoreboard =>
  viewOf(rules, fold(events)).scoreboard;

/** Events that were undone are left out. */
export function gameRecordOf(events: readonly GameEvent[], rules: Rulebook): GameRecord {
  const past = historyOf(events);
  const { teams, rosters, scheduled, field, settings, sheet } = past.game;
  const { scoreboard } = viewOf(rules, past.game);
  const lines = withCredits(past.game, sheetLines(sheet, past.amendedLines, rules));
  const plays = playsIn(lines);
  const rulings = rulingsOf(past, rules);
  return {
    rulebook: { id: rules.id, name: rules.vocabulary.name },
    ...(rules.vocabulary.lacks && { lacks: rules.vocabulary.lacks }),
    teams,
    ...(rosters && { rosters, players: playerLinesOf(past.game) }),
    ...(scheduled !== undefined && { scheduled }),
    field,
    settings,
    scoreboard,
    boxScore: boxScoreOf(plays, scoreboard.score),
    drives: drivesOf(plays, scoreboard.result !== null),
    lines,
    rulings,
    agreement: agreementOf(rulings),
  };
}
