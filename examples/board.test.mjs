// Tests against the simulated board, with no hardware and no waiting: node --test board.test.mjs
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, encodeCommand, SILENCE_MS } from "buzzref/protocol";
import { Simulation } from "buzzref/simulator";
import { calibrate, trackerFor } from "buzzref/vision";

test("the players stop when the computer goes quiet, and the camera sees where", (context) => {
  const simulation = new Simulation({ seed: 1 });
  context.after(() => simulation.close());
  const track = trackerFor(calibrate(simulation.table, simulation.empty()));
  simulation.script([{ id: "back", jersey: "dark", pose: { xMm: 0, yMm: 60, headingDeg: 0 }, speedMmPerS: 80 }]);

  // Ask for ten seconds, and then say nothing more.
  const relay = new Board(() => undefined);
  relay.receive(encodeCommand(1, { word: "HELLO", link: 7 }));
  relay.receive(encodeCommand(2, { word: "RUN", link: 7, run: 1, leaseMs: 10_000, heldBy: 0 }));

  let scene = track(simulation.frame());
  for (let ms = 0; ms < 1000; ms += 25) {
    assert.equal(relay.motorOn, ms < SILENCE_MS);
    simulation.motorOn = relay.motorOn;
    relay.advance(25);
    simulation.advance(0.025);
    scene = track(simulation.frame());
  }

  const { xMm } = simulation.players[0].pose;
  assert.ok(simulation.isStill && xMm > 10);
  assert.ok(Math.abs(scene.tracks[0].pose.xMm - xMm) < 1);
});
