import { withCredits } from "../../../rules/core/credits/credited-lines.js";
import type { Question } from "../../../rules/core/events.js";
import type { Game } from "../../../rules/core/game.js";
import { playByPlay, settlementInWords } from "../../../rules/core/play-by-play.js";
import { isDisputed } from "../../../rules/core/plef.js";
import type { Rulebook, TableContext } from "../../../rules/core/rulebook.js";
import type { TableState } from "../../messages/table-state.js";
import type { GameLog } from "../storage/game-log.js";
import { undoPreviewOf } from "./undo-preview.js";

/** This usually covers a whole game, and keeps the state small enough to send on every change. */
const LINES_SHOWN = 60;

export type ShownGame = Pick<TableState, "game" | "lastRuling" | "playByPlay" | "creditsGiven" | "undo">;

/** house.proposal: a veiled question hides the camera's call until the coaches dispute it. */
function withoutCamera(question: Question, index: number, { answers }: Game): Question {
  if (!question.veiled || (index === 0 && isDisputed(question, answers))) return question;
  return {
    ...question,
    first: question.claim ?? { kind: "veiled" },
    call: null,
    ...(question.sightings && { sightings: {} }),
  };
}

/** The part of a table's state that changes only with its log. */
export function shownGameOf(log: GameLog, rulebook: Rulebook, surroundings: TableContext): ShownGame {
  const { game, id, entries, lastStep } = log;
  const {
    rulebook: rules,
    field,
    painted,
    teams,
    settings,
    fixture,
    rosters,
    scheduled,
    running,
    runs,
    answers,
  } = game;
  const { vocabulary } = rulebook;
  const questions = game.questions.map((question, index) => withoutCamera(question, index, game));
  const ruling = entries.at(-1)?.event.type === "settled" ? game.settled.at(-1) : undefined;
  return {
    game: {
      id,
      rulebook: rules,
      field,
      ...(painted && { painted }),
      teams,
      settings,
      ...(fixture && { fixture }),
      ...(rosters && { rosters }),
      ...(scheduled !== undefined && { scheduled }),
      running,
      runs,
      questions,
      answers,
    },
    lastRuling: ruling === undefined ? null : settlementInWords(ruling, vocabulary),
    playByPlay: withCredits(game, playByPlay(game.sheet, rulebook, LINES_SHOWN)),
    creditsGiven: entries.filter(({ event }) => event.type === "credited").length,
    undo: running || lastStep === null ? null : undoPreviewOf(lastStep, rulebook, surroundings),
  };
}
