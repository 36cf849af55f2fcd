import { farthestPoint } from "../../geometry/outline.js";
import { distanceMm, onBoard, toDegrees, type Point } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import { DROPBACK_LIMIT_YARDS } from "../../rules/eleven-a-side/detectors/dropback.js";
import type { Equipment } from "../equipment.js";
import type { LineUp } from "../formations/line-up.js";
import type { Player } from "../player.js";
import type { Random } from "../random.js";
import { changedPlayer, named, STRAIGHT } from "./named.js";
import type { TrueCall, TrueOutcome } from "./true-call.js";

/** Takes a line-up whose dark team attacks right. Returns the carrier, and then any other players that it changed. */
type Arrange = (teams: LineUp, equipment: Equipment, random: Random) => Player[];

interface PlayPlan {
  /** The relative chance that this kind of play is drawn. */
  readonly weight: number;
  /** The least and the greatest line of scrimmage. */
  readonly lines: readonly [number, number];
  readonly call?: "pass";
  readonly arrange: Arrange;
  /** Whether the play is over once a defender has gone by. */
  readonly untilPassed?: true;
  readonly isOutcome: (outcome: TrueOutcome) => boolean;
}

/** The fastest bases that hobbyists report are a little faster than this. */
const FASTEST_MM_PER_S = 230;
/** A graze is over within this long. */
const GRAZE_SECONDS = 0.07;
const OPEN_FIELD = [15, 80] as const;

const playing = ({ players }: LineUp, ...positions: string[]): Player[] =>
  players.filter(({ id }) => positions.some((position) => id.startsWith(position)));

const bearingDeg = (from: Point, to: Point): number => toDegrees(Math.atan2(to.yMm - from.yMm, to.xMm - from.xMm));

/** The nearest free defender is aimed at where the carrier will be. */
const intercepted: Arrange = (teams, _, random) => {
  const runner = random.pick([...playing(teams, "back", "slot"), named(teams, "end-1")]);
  const carrier = changedPlayer(runner, { speedMmPerS: random.between(70, 150), turnDegPerS: random.spread(8) });
  const seconds = random.between(0.5, 1.1);
  const meeting = onBoard(carrier.pose, carrier.gait.speedMmPerS * seconds, random.spread(6));
  const [nearest] = playing(teams, "linebacker", "secondary").sort(
    (a, b) => distanceMm(a.pose, meeting) - distanceMm(b.pose, meeting),
  );
  const speedMmPerS = clamp((distanceMm(nearest.pose, meeting) - 10) / seconds, 30, 160);
  const headingDeg = bearingDeg(nearest.pose, meeting);
  return [carrier, changedPlayer(nearest, { speedMmPerS, turnDegPerS: random.spread(5) }, { headingDeg })];
};

/** A back, or the tight end, runs into the end of the line, and the linebackers make for the same place. */
const intoTheLine: Arrange = (teams, _, random) => {
  const runner = random.pick([...playing(teams, "back"), named(teams, "end-2")]);
  const side = Math.sign(runner.pose.yMm);
  const [outside] = playing(teams, "rusher").sort((a, b) => side * (b.pose.yMm - a.pose.yMm));
  const hole = { xMm: outside.pose.xMm, yMm: outside.pose.yMm + side * random.between(10, 40) };
  const toHole = (player: Player, maxDeg: number): Player => {
    const turnDeg = clamp(
      ((bearingDeg(player.pose, hole) - player.pose.headingDeg + 540) % 360) - 180,
      -maxDeg,
      maxDeg,
    );
    const speedMmPerS = clamp(distanceMm(player.pose, hole) * random.between(0.8, 1.4), 30, 160);
    return changedPlayer(player, { speedMmPerS, turnDegPerS: 0 }, { headingDeg: player.pose.headingDeg + turnDeg });
  };
  return [
    toHole(runner, runner.id === "end-2" ? 0 : 40),
    ...playing(teams, "linebacker").map((each) => toHole(each, 70)),
  ];
};

/** The split end and the defender across from him run in lanes that are a gap apart, both a little askew. */
const passingBy =
  (minMm: number, maxMm: number, minAskewDeg: number): Arrange =>
  (teams, _, random) => {
    const askew = (player: Player, headingDeg: number): Player => {
      const askewDeg = random.sign() * random.between(minAskewDeg, 22);
      const gait = { ...STRAIGHT, driftDeg: -askewDeg, speedMmPerS: random.between(55, 120) };
      return changedPlayer(player, gait, { headingDeg: headingDeg + askewDeg });
    };
    const end = askew(named(teams, "end-1"), 0);
    const carrier = changedPlayer(end, {}, { xMm: end.pose.xMm - 3 });
    const side = Math.sign(carrier.pose.yMm);
    const [widest] = playing(teams, "secondary").sort((a, b) => side * (b.pose.yMm - a.pose.yMm));
    const defender = changedPlayer(askew(widest, 180), {}, { xMm: carrier.pose.xMm + random.between(80, 120), yMm: 0 });
    const edgeMm = (player: Player, y: number): number => farthestPoint(player, { x: 0, y }).yMm;
    const yMm = edgeMm(carrier, -side) - side * random.between(minMm, maxMm) - edgeMm(defender, side);
    return [carrier, changedPlayer(defender, {}, { yMm })];
  };

const quarterback = (teams: LineUp, speedMmPerS: number, headingDeg: number): Player =>
  changedPlayer(named(teams, teams.quarterback), { speedMmPerS, turnDegPerS: 0 }, { headingDeg });

const endsIn =
  (ending: TrueCall["ending"], matches: (call: TrueCall) => boolean = () => true) =>
  ({ call }: TrueOutcome): boolean =>
    call?.ending === ending && matches(call);

const missing = (weight: number, minMm: number, maxMm: number): PlayPlan => ({
  weight,
  lines: [15, 65],
  arrange: passingBy(minMm, maxMm, 0),
  untilPassed: true,
  isOutcome: (outcome) => outcome.call === null && outcome.closestMm >= minMm && outcome.closestMm <= maxMm,
});

export const PLAY_KINDS = [
  "tackle",
  "graze",
  "near-miss",
  "whisker",
  "pile-up",
  "push",
  "sack",
  "drop-back",
  "sideline",
  "touchdown",
  "fall",
] as const;

export type PlayKind = (typeof PLAY_KINDS)[number];

/** How each kind of short play is set up, and how it must end. */
export const PLAY_PLANS: Readonly<Record<PlayKind, PlayPlan>> = {
  tackle: { weight: 4, lines: OPEN_FIELD, arrange: intercepted, isOutcome: endsIn("contact") },
  graze: {
    weight: 2,
    lines: [15, 65],
    arrange: passingBy(-1.2, -0.05, 8),
    isOutcome: endsIn("contact", ({ lastedSeconds }) => lastedSeconds < GRAZE_SECONDS),
  },
  "near-miss": missing(2, 1.2, 2.5),
  whisker: missing(2, 0.8, 1.2),
  "pile-up": {
    weight: 2,
    lines: OPEN_FIELD,
    arrange: intoTheLine,
    isOutcome: endsIn("contact", ({ crowd }) => crowd >= 2),
  },
  push: {
    weight: 2,
    lines: OPEN_FIELD,
    arrange: (teams, _, random) => [quarterback(teams, random.between(20, 45), random.spread(3))],
    isOutcome: endsIn("push"),
  },
  sack: {
    weight: 1,
    lines: [30, 80],
    call: "pass",
    // The passer rolls out into the path of a linebacker who comes around the end of the line.
    arrange(teams, { base }, random) {
      const side = Math.sign(named(teams, "end-1").pose.yMm);
      const passer = quarterback(teams, random.between(70, 110), side * random.between(95, 115));
      const seconds = random.between(0.9, 1.2);
      const meeting = onBoard(passer.pose, passer.gait.speedMmPerS * seconds, 0);
      const [blitzer] = playing(teams, "linebacker").sort((a, b) => side * (b.pose.yMm - a.pose.yMm));
      const speedMmPerS = Math.min(FASTEST_MM_PER_S, (blitzer.pose.xMm - meeting.xMm - base.widthMm / 2) / seconds);
      const backs = playing(teams, "back").map((back) =>
        changedPlayer(back, { speedMmPerS: 0 }, { xMm: back.pose.xMm - 12 }),
      );
      return [
        changedPlayer(passer, {}, { xMm: passer.pose.xMm - 2 }),
        changedPlayer(blitzer, { speedMmPerS, turnDegPerS: 0 }, { yMm: meeting.yMm, headingDeg: 180 }),
        ...backs,
      ];
    },
    isOutcome: endsIn("contact"),
  },
  "drop-back": {
    weight: 1,
    lines: [30, 80],
    call: "pass",
    arrange(teams, { field, base }, random) {
      const travelMm = DROPBACK_LIMIT_YARDS * field.yardMm - 2 * base.lengthMm;
      return [
        quarterback(teams, Math.min(FASTEST_MM_PER_S, travelMm / random.between(0.8, 1.3)), 180 + random.spread(3)),
      ];
    },
    isOutcome: endsIn("too-deep"),
  },
  sideline: {
    weight: 2,
    lines: OPEN_FIELD,
    arrange(teams, _, random) {
      const end = named(teams, "end-1");
      const side = Math.sign(end.pose.yMm);
      const pose = { xMm: end.pose.xMm - 3, headingDeg: side * random.between(8, 22) };
      return [changedPlayer(end, { turnDegPerS: side * random.between(0, 25) }, pose)];
    },
    isOutcome: endsIn("out"),
  },
  touchdown: {
    weight: 1,
    lines: [90, 96],
    arrange: (teams, _, random) => [random.pick([named(teams, "end-1"), ...playing(teams, "slot")])],
    isOutcome: endsIn("goal"),
  },
  fall: {
    weight: 1,
    lines: OPEN_FIELD,
    arrange(teams, _, random) {
      const runner = random.pick([...playing(teams, "back", "slot"), named(teams, "end-1")]);
      return [changedPlayer(runner, { fallsAtSeconds: random.between(0.5, 0.9) })];
    },
    isOutcome: endsIn("fall"),
  },
};
