/** What a game's log holds of one run of the board. */
import type { Call } from "../../../rules/core/call.js";
import type { GameEvent, Question, Stoppage } from "../../../rules/core/events.js";
import { apply, contextOf, overruledIn, type Game } from "../../../rules/core/game.js";
import { fold, standingEvents } from "../../../rules/core/history.js";
import { answersInWords, settlementInWords } from "../../../rules/core/play-by-play.js";
import type { Answers } from "../../../rules/core/plef.js";
import { termFor, type Rulebook } from "../../../rules/core/rulebook.js";
import { rulebookOf } from "../../../rules/rulebooks.js";
import type { Matter, RunStory } from "../../messages/replay.js";
import type { RunName } from "./recording-store.js";

export interface RunRecord {
  readonly story: RunStory;
  /** All that the run's judge was made from. */
  readonly start: Pick<Game, "rulebook" | "settings" | "position"> & { readonly overruled: readonly Call[] };
}

/** Returns the log as it was before any undo took back the event at this index. */
function whileItStood(events: readonly GameEvent[], index: number): readonly GameEvent[] {
  const undo = events.findIndex((event, at) => at > index && event.type === "undone" && event.backTo <= index);
  return undo < 0 ? events : events.slice(0, undo);
}

/** Lists every question raised from the start of a run until the next run or the end of the play. */
function mattersAfter(
  started: Game,
  later: readonly Exclude<GameEvent, { type: "undone" }>[],
  rulebook: Rulebook,
): Matter[] {
  const { vocabulary } = rulebook;
  const matters = new Map<string, Matter>();
  let game = started;
  const note = (question: Question, given: Answers, outcome: string, isMoot = false): void => {
    const { id, first, claim, version, source, call, moment } = question;
    const counter = claim === null || version === 1 ? null : termFor(vocabulary, claim.kind).name.toLowerCase();
    const countered =
      counter === null ? "" : `Countered with ${claim?.kind === first.kind ? "another spot" : counter}. To that, `;
    const answers = countered + answersInWords(given, game.teams);
    const { name } = termFor(vocabulary, first.kind);
    matters.set(id, { id, name, source, call, moment, answers, outcome, ...(isMoot && { isMoot }) });
  };
  for (const event of later) {
    if (event.type === "started" || game.runs.length === 0) break;
    if (event.type === "settled") {
      const { questions, answers } = game;
      const settlement = { ...event, question: questions[0], answers, bystander: event.bystander ?? null };
      note(questions[0], answers, settlementInWords(settlement, vocabulary));
      for (const moot of questions.filter(({ id }) => event.moot.includes(id)))
        note(moot, {}, "It no longer mattered, once an earlier call stood.", true);
    }
    game = apply(game, event);
    if (game.runs.length === 0) break;
    game.questions.forEach((question, place) => note(question, place === 0 ? game.answers : {}, "Not yet settled."));
  }
  return [...matters.values()];
}

/** Returns null if the game has no such run, or was played by rules that this table does not have. */
export function runRecordOf(all: readonly GameEvent[], { game, run }: RunName): RunRecord | null {
  const index = all.findIndex((event) => event.type === "started" && event.run === run);
  if (index < 0) return null;
  const events = whileItStood(all, index);
  const started = fold(events.slice(0, index + 1));
  const rulebook = rulebookOf(started.rulebook);
  if (rulebook === undefined) return null;
  const later = standingEvents(events).flatMap(({ sequence, event }) => (sequence > index + 1 ? event : []));
  const ended = later.reduce(apply, started);
  const entry = ended.sheet.find(({ runs }) => runs.some(({ name }) => name === run));
  const { runs } = entry ?? ended;
  const stoppage: Stoppage | null = runs.find(({ name }) => name === run)?.stoppage ?? null;
  const view = rulebook.view(contextOf(started, { scene: { tracks: [] }, hasRelay: true, wallSeconds: 0 }));
  const { period, situation, ballOn } = view.scoreboard;
  return {
    story: {
      game,
      run,
      teams: ended.teams,
      field: started.field,
      situation: [period, situation, ballOn].filter((part) => part !== null).join(", "),
      summary: entry?.summary ?? null,
      playRuns: runs.map(({ name }) => name),
      undone: events !== all,
      carrier: view.carrier,
      stoppage,
      matters: mattersAfter(started, later, rulebook),
    },
    start: {
      rulebook: started.rulebook,
      settings: started.settings,
      position: started.position,
      overruled: overruledIn(started),
    },
  };
}
