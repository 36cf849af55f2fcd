import { describe, expect, it } from "vitest";
import { captureSeconds } from "../../../geometry/time.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import { fold } from "../../../rules/core/history.js";
import { playByPlay } from "../../../rules/core/play-by-play.js";
import { inReviewOrder, questionStandingOf } from "../../../rules/core/plef.js";
import { kickOff, scriptedGame, type ScriptedGame } from "../../support/scripted-game.js";
import { proposal, STARTED } from "./examples.js";

const GRAZE = ["tackle", 22, { certainty: "unclear", seconds: captureSeconds(0.5) }] as const;
const HIT = ["tackle", 29] as const;

/** A run from the 20 in which the camera has made these calls. */
function after(call: string, ...seen: Parameters<ScriptedGame["run"]>) {
  const game = scriptedGame();
  kickOff(game);
  game.moves(call);
  game.run(...seen);
  return game;
}

const waiting = ({ log }: ScriptedGame) => log.game.questions.map(({ first }) => first.kind);
const lastPlay = ({ log }: ScriptedGame) => log.game.sheet.at(-1)?.play;

describe("two coaches' answers", () => {
  it.each([
    [undefined, undefined, "waiting"],
    ["agree", undefined, "waiting"],
    ["agree", "agree", "upheld"],
    ["disagree", "disagree", "overruled"],
    ["agree", "disagree", "disputed"],
    ["unsure", undefined, "disputed"],
    ["disagree", "unsure", "disputed"],
    ["unsure", "unsure", "disputed"],
  ] as const)("%s and %s leave a call %s", (one, other, standing) => {
    expect(questionStandingOf({ home: one, visitor: other })).toBe(standing);
    expect(questionStandingOf({ home: other, visitor: one })).toBe(standing);
  });

  it("may still come to agree while the referee is being fetched", () => {
    const game = after("handoff", HIT);
    game.differ();
    game.answer("agree", "visitor");
    expect(game.log.game.sheet.at(-1)?.settled).toMatchObject([{ by: "coaches", upheld: { kind: "tackle" } }]);
  });
});

describe("several calls from one run", () => {
  it("are put earliest first, after whatever they depend on, without those that stop nothing", () => {
    const calls = [
      proposal("doubt", { seconds: captureSeconds(1.01) }),
      proposal("hit", { dependsOn: ["doubt"] }),
      proposal("block", { stopsBoard: false }),
      proposal("graze", GRAZE[2]),
    ];
    expect(inReviewOrder(calls).map(({ id }) => id)).toEqual(["graze", "doubt", "hit"]);
  });

  it("end at the first that stands", () => {
    const game = after("handoff", HIT, GRAZE);
    game.answer("agree");
    expect([waiting(game), lastPlay(game)?.toYards]).toEqual([[], 22]);
  });

  it("go on to the next, with fresh answers, when one is overruled", () => {
    const game = after("handoff", HIT, GRAZE);
    game.answer("disagree");
    expect(game.log.game.questions).toMatchObject([{ call: { certainty: "clear" } }]);
    expect(game.log.game.answers).toEqual({});
  });

  it("keep a later tackle but drop a second push once a push stands", () => {
    const game = after("quarterback-run", ["push", 19], ["push", 19], HIT);
    game.answer("agree");
    expect(waiting(game).filter((kind) => kind !== "late-push")).toEqual(["tackle"]);
  });
});

describe("the log", () => {
  it("is refused if it has no start, or a stop before a start", () => {
    const stopped = after("handoff", HIT).log.events.filter(({ type }) => type === "stopped");
    expect(() => fold([])).toThrow("does not begin");
    expect(() => fold([STARTED, ...stopped])).toThrow("had not started");
  });

  it("reads as a play-by-play that says when the camera was overruled", () => {
    const game = after("handoff", HIT);
    game.answer("disagree");
    game.moves(["downed", 32]);
    expect(playByPlay(game.log.game.sheet, buzzball).at(-1)).toMatchObject({
      summary: expect.stringContaining("Downed at own 32, gain of 12."),
      rulings: expect.arrayContaining(["No tackle: agreed by both coaches, against the camera."]),
    });
  });
});
