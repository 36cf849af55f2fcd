import { expect, it } from "vitest";
import { distanceMm } from "../../../geometry/pose.js";
import type { Scene } from "../../../geometry/track.js";
import type { Disturbance } from "../../../simulator/camera/disturbance.js";
import { matches, watchedTable } from "./watch.js";

function linedUp(seed: number, mixedBases = false) {
  const { simulation, tracker } = watchedTable({ seed });
  const teams = simulation.lineUp(40, "right", { mixedBases });
  const film = (frames: number, disturb: (frame: number) => Disturbance | undefined = () => undefined): Scene => {
    const scenes = Array.from({ length: frames }, (_, frame) => {
      simulation.advance(1 / 30);
      return tracker.track(simulation.frame(disturb(frame))).scene;
    });
    return scenes[frames - 1];
  };
  /** Each player's track id, if the track is on him. */
  const ids = (scene: Scene) =>
    Object.fromEntries(
      matches(simulation.players, scene).map(({ player, track, offMm }) => [player.id, offMm < 2 && track.id]),
    );
  const poseOf = (id: string) => (simulation.players.find((player) => player.id === id) ?? expect.unreachable()).pose;
  return { simulation, tracker, teams, film, ids, poseOf };
}

it("keeps every id while an arm reaches across the moving line", () => {
  const { simulation, film, ids, poseOf, teams } = linedUp(5);
  const before = ids(film(1));
  const { xMm } = poseOf(teams.quarterback);
  simulation.motorOn = true;
  film(8);
  film(27, (frame) => ({
    arm: { hand: { xMm: xMm + 30, yMm: -220 + 300 * Math.sin((Math.PI * frame) / 27), headingDeg: 90 } },
  }));
  const after = film(12);
  expect(before).toMatchObject(ids(after));
  expect(after.tracks).toHaveLength(22);
});

it.each([
  ["pivoted where he stood", 0, 130],
  ["put back a hand's width away", -70, -90],
])("keeps the id of a player who is lifted and %s", (_, movedMm, headingDeg) => {
  const { simulation, film, ids, poseOf, teams } = linedUp(6);
  const before = ids(film(3));
  const [back] = teams.backs;
  const pose = poseOf(back);
  const hand = () => ({ arm: { hand: { ...pose, headingDeg: 20 } } });
  film(4, hand);
  simulation.lift(back);
  expect(film(15, hand).tracks.filter(({ state }) => state === "fallen")).toEqual([]);
  simulation.putBack({ xMm: pose.xMm + movedMm, headingDeg });
  const after = film(30);
  expect(ids(after)).toEqual(before);
  expect(after.tracks).toHaveLength(22);
  const [{ track, offDeg }] = matches(
    simulation.players.filter(({ id }) => id === back),
    after,
  );
  expect(track).toMatchObject({ state: "seen", wellFitted: true });
  expect(offDeg).toBeLessThan(3);
});

it("keeps ids and measured outlines for the next play, wherever the players are set down", () => {
  const { simulation, tracker, film } = linedUp(7, true);
  const players = simulation.players;
  const before = matches(players, film(30));
  simulation.place(players.map((player) => ({ ...player, pose: { ...player.pose, xMm: player.pose.xMm + 83 } })));
  tracker.findAgain();
  const after = matches(simulation.players, film(1));
  expect(new Set(after.map(({ track }) => track.id))).toEqual(new Set(before.map(({ track }) => track.id)));
  // Teammates of one make, color and stance cannot be told apart, and need not be.
  for (const { player, track } of after) {
    const was = before.find((each) => each.track.id === track.id)?.player;
    expect([was?.jersey, was?.kit?.shell]).toEqual([player.jersey, player.kit?.shell]);
    expect(Math.abs(track.outline.widthMm - player.outline.widthMm)).toBeLessThan(0.8);
  }
});

it("notices a player who is added in the middle of a play", () => {
  const { simulation, film, ids, teams } = linedUp(6);
  simulation.lift(teams.backs[0]);
  expect(film(2).tracks).toHaveLength(21);
  simulation.putBack({});
  expect(Object.values(ids(film(20)))).not.toContain(false);
});

it("takes a coach's corrections, and keeps them when the bases are found again", () => {
  const { tracker, film, ids, poseOf, teams } = linedUp(6);
  const before = ids(film(1));
  const [back, passer, guard, center] = [teams.backs[0], teams.quarterback, ...teams.linemen];
  const trackOf = (scene: Scene, player: string) =>
    scene.tracks.find(({ pose }) => distanceMm(pose, poseOf(player)) < 2);
  expect(tracker.correct({ type: "remove", id: String(before[back]) })).toBeNull();
  expect(tracker.correct({ type: "swap", ids: [String(before[guard]), String(before[center])] })).toBeNull();
  expect(tracker.correct({ type: "jersey", id: String(before[passer]), jersey: "light" })).toBeNull();
  film(20);
  tracker.findAgain();
  const scene = film(1);
  expect(trackOf(scene, back)).toBeUndefined();
  expect(trackOf(scene, guard)?.id).toBe(before[center]);
  expect(trackOf(scene, passer)?.jersey).toBe("light");

  expect(tracker.correct({ type: "add", at: { xMm: 300, yMm: 100 } })).toMatch(/No other base/);
  expect(tracker.correct({ type: "remove", id: "nobody" })).toMatch(/no longer sees/);
  expect(tracker.correct({ type: "add", at: { xMm: poseOf(back).xMm + 5, yMm: poseOf(back).yMm - 4 } })).toBeNull();
  expect(trackOf(film(1), back)?.jersey).toBe("dark");
});
