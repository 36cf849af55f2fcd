import { opposite } from "../../../geometry/pose.js";
import { crossing } from "../../core/judging/reading.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { quarterbackWithBall, type StopRule } from "./detector.js";

export const DROPBACK_LIMIT_YARDS = 25;

const DROPBACK = { kind: "dropback", rule: "dropback.limit", stopsBoard: true };

/** dropback.limit, house.run-depth: the quarterback takes the ball, by any part of his base, past the limit. */
export const dropback: StopRule = {
  topic: DROPBACK,
  name: "Drop-back sack",
  denial: "Not too deep",
  happened: "The quarterback reached the drop-back limit.",
  mayHaveHappened: "The quarterback may have reached the drop-back limit.",
  target: "the drop-back limit",
  detect: (situation, scene) =>
    (leagueRulesOf(situation.house).strict.dropback &&
    (situation.play.call === "pass" || situation.house["run-depth"].applies)
      ? quarterbackWithBall(situation, scene)
      : []
    ).map((quarterback) =>
      crossing(DROPBACK, quarterback, opposite(situation.downfield), situation.pastScrimmage(-DROPBACK_LIMIT_YARDS)),
    ),
};
