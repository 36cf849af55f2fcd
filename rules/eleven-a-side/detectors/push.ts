import { alongMm } from "../../../geometry/outline.js";
import type { Track } from "../../../geometry/track.js";
import { standing } from "../../core/judging/detectors.js";
import { touching } from "../../core/judging/reading.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { placed, type StopRule } from "./detector.js";

const PUSH = { kind: "push", rule: "push.stop", stopsBoard: true };

const NEAR_THE_LINE = "The contact was too near the line of scrimmage to say that it was behind it.";

/** push.stop, house.push-handoff: a mobile quarterback with the ball touches an interior lineman behind the line. */
export const push: StopRule = {
  topic: PUSH,
  name: "Push",
  denial: "No push",
  happened: "The quarterback touched an interior lineman behind the line of scrimmage.",
  mayHaveHappened: "The quarterback may have touched an interior lineman behind the line of scrimmage.",
  target: "an interior lineman",
  detect: ({ play, house, downfield, pastScrimmage }, scene) => {
    const canPush = play.carrier === play.quarterback || house["push-handoff"].applies;
    if (!play.mobileBase || play.pushSpent || !canPush || !leagueRulesOf(house).strict.quarterback) return [];
    const players = standing(scene);
    // If a lineman's identity is in doubt, any teammate whose identity is in doubt could be that lineman.
    const unproved = players.filter(({ doubt }) => doubt === "identity");
    const jersey = unproved.find(({ id }) => play.linemen.includes(id))?.jersey;
    const mayBeLineman = (player: Track): boolean =>
      play.linemen.includes(player.id) || (player.jersey === jersey && unproved.includes(player));
    const linemen = players.filter((player) => mayBeLineman(player) && player.id !== play.quarterback);
    const lineMm = alongMm(pastScrimmage(0), downfield);
    return players
      .filter(({ id }) => id === play.quarterback)
      .flatMap((passer) => linemen.flatMap((lineman) => touching(PUSH, [passer, lineman], house.contact.touchingMm)))
      .flatMap((reading) => placed(reading, lineMm - alongMm(reading.at, downfield), NEAR_THE_LINE));
  },
};
