import { standing } from "../../core/judging/detectors.js";
import { touching } from "../../core/judging/reading.js";
import type { Detector } from "./detector.js";

const CONTACT = { kind: "contact", rule: "house.contact", stopsBoard: false };
const ENGAGEMENT = { kind: "engagement", rule: "house.engaged", stopsBoard: false };

/** These calls do not stop the board, and a pile has dozens of them, so only close pairs are measured. */
const WATCHED_MM = 2;

/** house.contact, house.engaged: two standing bases touch. Opponents who touch are engaged. */
export const contact: Detector = ({ house }, scene) =>
  standing(scene).flatMap((first, index, players) =>
    players
      .slice(index + 1)
      .flatMap((second) =>
        touching(
          first.jersey === second.jersey ? CONTACT : ENGAGEMENT,
          [first, second],
          house.contact.touchingMm,
          WATCHED_MM,
        ),
      ),
  );
