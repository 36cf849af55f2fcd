/** A whole game with one of nearly everything. The comments keep its score sheet by another road than the product's. */
import type { ScriptedGame } from "./scripted-game.js";

const UNCLEAR = { certainty: "unclear", reason: "The gap is too small to measure." } as const;

const THROW = ["pass", "take-stop", "throw"];

function firstHalf({ moves, run, answer, counter, differ, rule, challenge, undo }: ScriptedGame) {
  moves({ kind: "receive", coach: "home" }, "defend-right", "both-set");
  run(["tackle", 25]);
  answer("agree"); // 1. Home returns to its 25.
  moves("handoff");
  run(["tackle", 29]);
  counter("home", ["tackle", 31]);
  answer("agree", "visitor"); // 2. A rush of 6, two more than the camera had.
  moves("pass", "touchdown");
  undo();
  moves(["sack", 24]); // 3. Sacked for 7.
  moves(...THROW, ["catch", 60]); // 4. Complete for 36, on third down.
  moves({ kind: "offside", coach: "visitor" }, "accept", "handoff");
  run(["tackle", 68, UNCLEAR], ["touchdown", 100]);
  answer("disagree");
  answer("agree"); // 5. A rush of 35.
  moves("good", "touchback", "handoff"); // 7-0.
  run(["out-of-bounds", 23]);
  differ();
  rule(false);
  run(["tackle", 28.5]);
  answer("agree"); // 6. The visitors rush for 8.5.
  moves(...THROW, "incomplete"); // 7.
  moves("handoff", ["tackle", 27], "punt"); // 8. A loss of 1.5 on third down. 9. Home's ball at its 33.
  moves(...THROW, ["pick", 55]); // 10. The visitors' ball at their 45.
  moves("pass", "take-stop", "keep");
  run();
  challenge(["out-of-bounds", 70]);
  differ();
  rule(true, "Table 2"); // 11. A keeper of 25.
  moves("field-goal", "good"); // 12. 7-3.
}

function secondHalf({ moves, run, answer, differ, rule, amend }: ScriptedGame) {
  moves("second-half");
  amend("plays-allowed", 11);
  moves("both-set", ["tackle", 10], "handoff"); // 1. The visitors return to their 10.
  run(["safety", -1]);
  differ();
  answer("agree", "visitor"); // 2. A loss of 10. 9-3.
  moves("onside", "both-set", ["onside-rests", 45], "both-set", ["kickers-recover", 45]); // 3. At their own 55.
  moves(...THROW, ["catch", 58], "handoff"); // 4. Complete for 3.
  run(["tackle", 59, UNCLEAR]);
  answer("unsure", "home");
  rule(false, null);
  moves(["tackle", 60]); // 5. A rush of 2.
  moves(...THROW, "incomplete"); // 6. Third down.
  moves("handoff", ["tackle", 62]); // 7. A rush of 2 on fourth down. Home's ball at its 38.
  moves(...THROW, "pick-runs", "both-set", "touchdown"); // 8. 9-9.
  moves("go-for-two", "handoff", "touchdown"); // 9-11.
  amend("score.home", 11);
  moves("touchback", "handoff", ["tackle", 60]); // 9. Home rushes for 40.
  moves("field-goal", "missed"); // 10. The visitors' ball at their 47.
  moves("handoff", ["tackle", 51]); // 11. A rush of 4.
}

export function playEventfulGame(game: ScriptedGame): ScriptedGame {
  game.act({ type: "settings", settings: { length: { plays: 12 } } });
  firstHalf(game);
  secondHalf(game);
  game.moves({ kind: "receive", coach: "home" }, "both-set");
  game.run(["touchdown", 100]);
  game.answer("agree"); // Overtime's kick is returned. 17-11.
  return game;
}
