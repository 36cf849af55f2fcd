import { lying } from "../../core/judging/detectors.js";
import type { Detector } from "./detector.js";

const CARRIER_FALLEN = { kind: "fallen", rule: "fallen.carrier", stopsBoard: true };
const PLAYER_FALLEN = { kind: "player-fallen", rule: "fallen.what", stopsBoard: false };

/** fallen.what, fallen.carrier: a figure lies on the board, which ends the play if he has the ball. */
export const fallen: Detector = ({ play }, scene) =>
  scene.tracks
    .filter((track) => track.state === "fallen")
    .map((track) => lying(track.id === play.carrier ? CARRIER_FALLEN : PLAYER_FALLEN, track));
