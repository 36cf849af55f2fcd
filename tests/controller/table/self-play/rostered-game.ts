/** A simulated game between two rostered teams, whose coaches answer truly whenever they are asked who a player was. */
import { buildTable, connectSimulated, unsavedGame } from "../../../../controller/table/build-table.js";
import { Scope } from "../../../../controller/platform/process/scope.js";
import { PixelTracking } from "../../../../controller/table/self-play/pixel-tracking.js";
import { PACES, playGame } from "../../../../controller/table/self-play/play-game.js";
import { VirtualTimeRig } from "../../../../controller/table/self-play/virtual-time-rig.js";
import { distanceMm } from "../../../../geometry/pose.js";
import { playCreditsOf } from "../../../../rules/core/credits/credits.js";
import { likeliestFirst } from "../../../../rules/core/credits/likeliest.js";
import type { Sighting } from "../../../../rules/core/credits/roles.js";
import type { RosteredTeam } from "../../../../rules/core/rosters.js";
import { COACHES, SEATS, type Coach } from "../../../../rules/core/seats.js";
import { USUAL_RULEBOOK } from "../../../../rules/rulebooks.js";
import type { Player } from "../../../../simulator/player.js";
import { Random } from "../../../../simulator/random.js";
import { Simulation } from "../../../../simulator/simulation.js";

const [GREEN, BLUE, RED, YELLOW, WHITE] = ["#2f8f4a", "#2850b4", "#c42a2a", "#f0c428", "#e6e8ea"];

/** Each position, with its players' shells. The visitors' backs and quarterbacks cannot be told apart. */
const squadOf = (coach: Coach): Record<string, string[]> => ({
  QB: coach === "home" ? [GREEN] : [GREEN, GREEN],
  RB: coach === "home" ? [BLUE, RED, YELLOW] : [BLUE, BLUE, GREEN],
  WR: [GREEN, GREEN, GREEN, WHITE, GREEN, GREEN],
  OL: Array<string>(6).fill(GREEN),
  DL: Array<string>(7).fill(GREEN),
  LB: [RED, GREEN, GREEN, GREEN, GREEN],
  CB: [BLUE, YELLOW, GREEN, GREEN, GREEN, GREEN, GREEN],
});

const POSITION_IN: Partial<Record<string, string>> = {
  quarterback: "QB",
  back: "RB",
  returner: "RB",
  end: "WR",
  slot: "WR",
  lineman: "OL",
  rusher: "DL",
  linebacker: "LB",
  secondary: "CB",
};

const SUBSTITUTION_CHANCE = 0.25;

const playersOf = (coach: Coach) =>
  Object.entries(squadOf(coach))
    .flatMap(([position, shells]) => shells.map((shell) => ({ position, shell })))
    .map(({ position, shell }, index) => ({
      id: `${coach} ${index}`,
      number: String(index),
      name: "",
      positions: [position],
      shell,
    }));

const teamOf = (coach: Coach): RosteredTeam => ({
  id: coach,
  name: coach,
  colors: { primary: "#112233", secondary: "#ffffff" },
  players: playersOf(coach),
});

/** Fills each line-up from the two rosters, now and then with a substitute. A base's id is its player's. */
class RosteredSimulation extends Simulation {
  coachOf: (player: Player) => Coach = () => "home";
  readonly #random: Random;

  constructor(seed: number) {
    super({ seed });
    this.#random = new Random(seed);
  }

  override place(players: readonly Player[]): void {
    const free = new Set(COACHES.flatMap(playersOf));
    const positionOf = ({ id }: Player) => POSITION_IN[id.split("-")[0]];
    const pick = (player: Player): Player => {
      const own = [...free].filter(({ id }) => id.startsWith(this.coachOf(player)));
      const fitting = own.filter(({ positions }) => positions[0] === positionOf(player));
      const choices = fitting.length > 0 ? fitting : own.toReversed();
      const chosen = choices[choices.length > 1 && this.#random.chance(SUBSTITUTION_CHANCE) ? 1 : 0];
      free.delete(chosen);
      return { ...player, id: chosen.id, kit: { shell: chosen.shell } };
    };
    super.place(players.map(pick));
  }
}

export interface CreditCounts {
  /** Players who were credited without a question. */
  right: number;
  wrong: number;
  asked: number;
  /** The questions whose true answer was the first number offered, and was among the four offered. */
  first: number;
  offered: number;
}

export async function playRosteredGame(seed: number, playsPerHalf: number): Promise<CreditCounts> {
  const simulation = new RosteredSimulation(seed);
  const rig = new VirtualTimeRig(simulation, new PixelTracking(simulation));
  const scope = new Scope();
  scope.add(simulation);
  const parts = await connectSimulated(rig, scope);
  const game = unsavedGame(rig.field, { rulebook: USUAL_RULEBOOK, settings: { length: { plays: playsPerHalf } } });
  const { loop, log } = buildTable({ ...parts, seed, wallOffsetSeconds: 0 }, game);
  for (const coach of COACHES) loop.pickTeam(coach, teamOf(coach));
  simulation.coachOf = ({ jersey }) =>
    (jersey === "dark") === (loop.state.view.scoreboard.possession === "home") ? "home" : "visitor";

  const playerUnder = (id: string) => {
    const track = parts.camera.scene?.tracks.find((each) => each.id === id);
    return simulation.players.find(({ pose }) => track && distanceMm(pose, track.pose) < 10)?.id;
  };
  let linesRead = 0;
  const truths = new Map<string, string | undefined>();
  const keyOf = ({ track, match }: Sighting) => JSON.stringify([track, match?.linedUp, match?.isSure]);
  log.on("appended", () => {
    const { sightings, questions, sheet } = log.game;
    const sources = [sightings, ...[...sheet.slice(linesRead), ...questions].map((each) => each.sightings)];
    for (const sighting of sources.flatMap((source) => Object.values(source ?? {})))
      if (!truths.has(keyOf(sighting))) truths.set(keyOf(sighting), playerUnder(sighting.track));
  });

  const counts = { right: 0, wrong: 0, asked: 0, first: 0, offered: 0 };
  const answerQuestions = () => {
    while (linesRead < log.game.sheet.length && !loop.busy) {
      const [entry, line] = [log.game.sheet[linesRead], ++linesRead];
      const earlier = log.game.sheet.slice(0, line - 1).flatMap((each) => playCreditsOf(log.game, each));
      for (const credit of playCreditsOf(log.game, entry)) {
        const sighting = entry.sightings?.[credit.role];
        const truth = sighting && truths.get(keyOf(sighting));
        if (credit.player !== null) counts[credit.player.id === truth ? "right" : "wrong"]++;
        if (!credit.isAsked || !truth?.startsWith(credit.coach)) continue;
        const rank = likeliestFirst(teamOf(credit.coach), credit, earlier).findIndex(({ id }) => id === truth);
        counts.asked++;
        counts.first += Number(rank === 0);
        counts.offered += Number(rank >= 0 && rank < 4);
        const action = { type: "credit", line, role: credit.role, player: truth } as const;
        const id = `credit ${line} ${credit.role}`;
        const reply = loop.command({ id: "coaches", seats: SEATS }, { id, version: loop.state.version, action });
        if (!reply.ok) throw new Error(reply.reasons.join(" "));
      }
      if (entry.play !== null) truths.clear();
    }
  };
  parts.camera.on("scene", answerQuestions);
  try {
    await playGame(rig, { loop, log, camera: parts.camera }, ~seed, PACES.pixels);
    answerQuestions();
    return counts;
  } finally {
    await scope.close();
  }
}
