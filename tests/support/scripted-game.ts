/** Plays a game through the Scorekeeper. Spots are in yards from the goal of the side that starts with the ball. */
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { GameLog } from "../../controller/table/storage/game-log.js";
import { Scorekeeper, type GameAction } from "../../controller/table/play/scorekeeper.js";
import { motorSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import { buzzball } from "../../rules/eleven-a-side/rulebook.js";
import type { Proposal } from "../../rules/core/events.js";
import { ranSecondsOf, startOf } from "../../rules/core/game.js";
import type { Move } from "../../rules/core/move.js";
import type { Answer } from "../../rules/core/plef.js";
import { COACHES, type Coach, type Seat } from "../../rules/core/seats.js";
import { gameRecordOf } from "../../rules/statistics/game-record.js";
import { FIELD, proposal } from "../rules/core/examples.js";

const BEARS_AND_OWLS = { home: "Bears", visitor: "Owls" };

const EMPTY_BOARD = { seconds: 1, tracks: [] } as unknown as Scene;

/** A move's kind, or its kind and its spot. */
type Said = string | readonly [kind: string, yards: number] | Move;

export const startedWith = (settings = {}, teams = BEARS_AND_OWLS) => startOf(buzzball, FIELD, teams, settings);

export function scriptedGame(log = new GameLog(randomUUID(), startedWith())) {
  const surroundings = () => ({ scene: null, hasRelay: false, wallSeconds: 0 });
  const scorekeeper = new Scorekeeper({ rulebook: buzzball, log, surroundings, newGameId: randomUUID, onRecord() {} });

  const spotOf = (yards: number) => (scorekeeper.view.ball.attacking === "right" ? yards : FIELD.lengthYards - yards);
  const moveOf = (said: Said): Move =>
    typeof said === "string" ? { kind: said } : "kind" in said ? said : { kind: said[0], spot: spotOf(said[1]) };
  const open = () => ({ callId: log.game.questions[0].id, callVersion: log.game.questions[0].version });

  function act(action: GameAction, seats: readonly Seat[] = COACHES) {
    expect(scorekeeper.act(seats, action, randomUUID()), JSON.stringify(action)).toEqual({ ok: true });
  }

  const answer = (given: Answer, coach?: Coach) => act({ type: "answer", ...open(), answer: given, coach });

  return {
    log,
    act,
    answer,
    record: () => gameRecordOf(log.events, buzzball),
    moves(...all: Said[]) {
      for (const said of all) act({ type: "move", move: moveOf(said) });
    },
    /** Runs the board for two seconds, in which the camera makes these calls. */
    run(...seen: (readonly [kind: string, yards: number, rest?: Partial<Proposal>])[]) {
      if (scorekeeper.turn === null) throw new Error(`No run is due: ${scorekeeper.view.headline}.`);
      const startSeconds = ranSecondsOf(log.game);
      const { name, begin } = scorekeeper.prepareRun({ ...scorekeeper.turn, judged: false });
      begin();
      scorekeeper.finishRun(name, {
        stoppage: { why: "stopped", message: "The board was stopped.", ranSeconds: motorSeconds(2) },
        startSeconds,
        calls: seen.map(([kind, yards, rest], at) => proposal(`${name}-${at}`, { kind, spot: spotOf(yards), ...rest })),
        sceneAt: () => EMPTY_BOARD,
        lastScene: EMPTY_BOARD,
      });
    },
    differ() {
      answer("agree", "home");
      answer("disagree", "visitor");
    },
    counter: (coach: Coach, said: Said) => act({ type: "counter", ...open(), move: moveOf(said) }, [coach]),
    /** By the referee, unless it names a bystander or, with null, nobody. */
    rule: (upheld: boolean, bystander?: string | null) =>
      act({ type: "rule", ...open(), upheld, bystander }, ["referee"]),
    challenge: (said: Said) =>
      act({ type: "challenge", move: moveOf(said), run: scorekeeper.challengeable ?? "", seconds: 1 }),
    amend: (key: string, value: number | string) => act({ type: "amend", key, value }),
    undo: () => act({ type: "undo", backTo: log.lastStep?.backTo ?? 0 }),
  };
}

export type ScriptedGame = ReturnType<typeof scriptedGame>;

/** Gives the home side a first down at its own 20. */
export const kickOff = ({ moves }: ScriptedGame) =>
  moves({ kind: "receive", coach: "home" }, "defend-right", "touchback");
