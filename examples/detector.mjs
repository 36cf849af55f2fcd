// A new detector, tried on a simulated play through the real tracker: node detector.mjs
import { buzzballJudge, crossing, readFormation, USUAL_HOUSE } from "buzzref/rules";
import { Simulation } from "buzzref/simulator";
import { calibrate, trackerFor } from "buzzref/vision";

const TEN_YARDS = { kind: "ten-yards", rule: "mine.ten-yards", stopsBoard: false };

/**
 * A detector only measures. The judge decides when the margin ran out, and whether that is clear.
 * @type {import("buzzref/rules").Detector}
 */
const tenYards = ({ play, downfield, pastScrimmage }, scene) =>
  scene.tracks
    .filter(({ id }) => id === play.carrier)
    .map((carrier) => crossing(TEN_YARDS, carrier, downfield, pastScrimmage(10)));

const simulation = new Simulation({ seed: 1 });
const { field } = simulation.table;
const track = trackerFor(calibrate(simulation.table, simulation.empty()));
simulation.script([
  { id: "back", jersey: "dark", pose: { xMm: -120, yMm: 60, headingDeg: 0 }, speedMmPerS: 80 },
  { id: "safety", jersey: "light", pose: { xMm: 100, yMm: 60, headingDeg: 180 }, speedMmPerS: 40 },
]);

// The tracker names the bases itself.
const { tracks } = track(simulation.frame());
const carrier = tracks.find(({ jersey }) => jersey === "dark");
const formation = readFormation(tracks, field, { lineOfScrimmage: 36, attacking: "right", quarterback: null });
if (!carrier || !formation) throw new Error("The back was not found.");

const judge = buzzballJudge(
  { ...formation, call: "run", carrier: carrier.id, mobileBase: false, pushSpent: false },
  field,
  USUAL_HOUSE,
  [tenYards],
);
simulation.motorOn = true;
while (simulation.seconds < 2) {
  simulation.advance(1 / 30);
  judge.watch(track(simulation.frame()));
}
simulation.close();
for (const { seconds, rule, certainty } of judge.calls()) console.log(`${seconds.toFixed(2)} s ${rule}, ${certainty}`);
