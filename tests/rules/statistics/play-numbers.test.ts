import { expect, it } from "vitest";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import { playByPlay } from "../../../rules/core/play-by-play.js";
import type { Move } from "../../../rules/core/move.js";
import { fiveASide } from "../../../rules/five-a-side/rulebook.js";
import { Match, runTo } from "../buzzball/match.js";
import { fiveTable } from "../five-a-side/table/table.js";
import { told } from "./told.js";

it("gives each play the number that the scoreboard showed for it, and none to what used no play", () => {
  const match = new Match({ settings: { length: { plays: 6 } } });
  const expected: string[] = [];
  const uncounted = (...moves: (Move | string)[]) => {
    match.play(...moves);
    expected.push("");
  };
  const counted = (number: number, ...moves: (Move | string)[]) => {
    expect(match.board.count).toBe(`Play ${number} of 6`);
    match.play(...moves);
    expected.push(String(number));
  };
  uncounted("practice", ...runTo(30));
  uncounted("end-practice", { kind: "receive", coach: "home" }, "defend-right");
  uncounted("touchback");
  counted(1, "handoff", "touchdown");
  uncounted("good");
  counted(2, "both-set", { kind: "tackle", spot: 25 });
  uncounted({ kind: "offside", coach: "home" }, "accept");
  counted(3, ...runTo(33));
  match.amend({ "plays-used": 5 });
  uncounted();
  counted(6, "punt");
  uncounted("second-half", "touchback");
  counted(1, ...runTo(24));

  expect(match.shown.playByPlay.map(({ playNumber }) => String(playNumber ?? ""))).toEqual(expected);
  expect(told(match.restart().scorekeeper.log.events, buzzball).rows.map((row) => row.play_number)).toEqual(expected);
});

it("numbers five-a-side's plays through the game, in the newest lines as in the whole", () => {
  const { log } = fiveTable().toss().plays("touchdown", "incomplete", "touchdown");
  expect(playByPlay(log.game.sheet, fiveASide, 2)).toMatchObject([
    { line: 3, playNumber: 2 },
    { line: 4, playNumber: 3 },
  ]);
});
