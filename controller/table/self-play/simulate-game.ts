import type { Rulebook } from "../../../rules/core/rulebook.js";
import { COARSE_STEP_SECONDS } from "../../../simulator/physics/pronged-base.js";
import { Simulation } from "../../../simulator/simulation.js";
import { trueScene } from "../../../simulator/true-scene.js";
import { PACES, playGame, type SelfPlayedGame } from "./play-game.js";
import { withShadowJudge, type JudgedRun } from "./shadow-judge.js";
import { VirtualTimeRig } from "./virtual-time-rig.js";
import { Scope } from "../../platform/process/scope.js";
import { buildTable, connectSimulated, unsavedGame } from "../build-table.js";

export interface GameOptions {
  readonly rulebook: Rulebook;
  /** Draw every frame and track it, in place of injecting the true poses. */
  readonly pixels?: boolean;
  readonly settings?: unknown;
  /** This is called as the game goes on, with the number of lines on its score sheet. */
  readonly onLines?: (count: number) => void;
}

/** Plays one game on a table of its own. The same seed gives the same game. Only a game in pixels has `judged` runs. */
export async function simulateGame(
  seed: number,
  { rulebook: rules, pixels = false, settings = {}, onLines }: GameOptions,
): Promise<SelfPlayedGame & { readonly judged: readonly JudgedRun[] }> {
  const simulation = new Simulation(pixels ? { seed } : { seed, stepSeconds: COARSE_STEP_SECONDS });
  const scenes = pixels
    ? new (await import("./pixel-tracking.js")).PixelTracking(simulation)
    : { nextScene: () => trueScene(simulation), truthAt: () => trueScene(simulation) };
  const { rulebook, runs } = withShadowJudge(rules, (seconds) => scenes.truthAt(seconds));
  const rig = new VirtualTimeRig(simulation, scenes);
  const scope = new Scope();
  scope.add(simulation);
  try {
    const parts = await connectSimulated(rig, scope);
    const game = unsavedGame(rig.field, { rulebook: pixels ? rulebook : rules, settings }, "simulated");
    const table = { ...buildTable({ ...parts, seed, wallOffsetSeconds: 0 }, game), camera: parts.camera };
    game.log.on("appended", () => onLines?.(game.log.game.sheet.length));
    const played = await playGame(rig, table, ~seed, PACES[pixels ? "pixels" : "injected"]);
    return { ...played, judged: runs() };
  } finally {
    await scope.close();
  }
}
