/** What passes between a table's test bench and its pages. */
import { z } from "zod";
import { contestCommandSchema } from "../../competition/contest/commands.js";
import type { Field } from "../../geometry/field.js";
import type { Pose } from "../../geometry/pose.js";
import { name, typedName } from "./commands.js";
import { BENCH_LIMITS, BENCH_KINDS, SIMULATED_TWEAKS, sameBaseName } from "./test-bench-terms.js";

const { mostBases, seconds, noteLetters } = BENCH_LIMITS;

const TIME_RANGE = `A run lasts from ${seconds.least} to ${seconds.most} whole seconds.`;

export const benchSecondsSchema = z.int(TIME_RANGE).min(seconds.least, TIME_RANGE).max(seconds.most, TIME_RANGE);

const kind = z.enum(BENCH_KINDS);

const baseNames = z
  .array(typedName)
  .max(mostBases, `The bench takes ${mostBases} bases at most.`)
  .refine(
    (names) => names.every((one, index) => names.findIndex((other) => sameBaseName(one, other)) === index),
    "Two bases have the same name.",
  );

const planSchema = z.strictObject({
  kind,
  seconds: benchSecondsSchema,
  names: baseNames.describe("Names each base on the board, in the order of its lane. A pair's left base comes first."),
  heat: name.optional().describe("The id of the contest's heat that this run is for."),
});

const actionSchema = z.discriminatedUnion("type", [
  z
    .strictObject({ type: z.literal("run"), pulse: z.number(), plan: planSchema })
    .describe("Runs the motor for the plan's time. The page must send `hold` with this request's id until it ends."),
  z.strictObject({ type: z.literal("close") }).describe("Gives the table back to its game."),
  z
    .strictObject({ type: z.literal("relabel"), run: name, lane: z.int().min(0), name: typedName })
    .describe("Says which base stood in one lane of a run. Lanes count from 0."),
  z.strictObject({ type: z.literal("discard"), run: name }).describe("Leaves a run out of every history."),
  z
    .strictObject({ type: z.literal("rename"), base: typedName, name: typedName })
    .describe("Gives a base a new name, with its whole history."),
  z
    .strictObject({
      type: z.literal("note"),
      base: typedName,
      text: z.string().trim().min(1).max(noteLetters, `A note can have ${noteLetters} letters at most.`),
      isTweak: z.boolean(),
    })
    .describe("Adds a note to a base's history. The runs after a tweak are compared with those before it."),
  z
    .strictObject({ type: z.literal("reference"), base: typedName })
    .describe("Names the base against which the squad's strength is measured."),
  z
    .strictObject({ type: z.literal("contest"), command: contestCommandSchema })
    .describe("Changes a contest, or reviews one of its heats. A coach's seat is enough for his own answer."),
  z
    .strictObject({ type: z.literal("set-out"), kind, names: baseNames.min(1) })
    .describe("Has a simulated table set out these bases, in lanes or in pairs."),
  z
    .strictObject({ type: z.literal("tweak"), base: typedName, tweak: z.enum(SIMULATED_TWEAKS) })
    .describe("Bends a simulated base's prongs, and notes the tweak."),
]);

/** What a page asks of the test bench. `id` makes a repeat harmless. */
export const benchRequestSchema = z.strictObject({ id: name, action: actionSchema });

export type BenchPlan = z.infer<typeof planSchema>;
export type BenchKind = BenchPlan["kind"];
export type BenchAction = z.infer<typeof actionSchema>;
export type BenchRequest = z.infer<typeof benchRequestSchema>;

/** The truth lies within `error` of `value` at least 19 times in 20. */
export interface Measured {
  readonly value: number;
  readonly error: number;
}

/** What a base did with the board to itself. Left and counter-clockwise are positive. */
export interface SpeedFigures {
  /** The length of its path, divided by the motor's time. */
  readonly speedMmPerS: Measured;
  /** The straight line from where it stood to where it came to rest. */
  readonly distanceMm: Measured;
  /** How far it ended to the side of the line along which it was aimed. */
  readonly driftMm: Measured;
  readonly turnDeg: Measured;
}

export interface PushFigures {
  /** How far it advanced toward its opponent. It is negative for a base that was pushed back. */
  readonly pushMm: Measured;
}

export type BenchFigures = Partial<SpeedFigures & PushFigures>;
export type FigureName = keyof BenchFigures;

/** Why a base has no figures for a run. With `slipped`, the two bases of a push came apart. */
export type BenchFlaw = "lost" | "fell" | "hit-base" | "hit-frame" | "slipped";

export interface PathPoint extends Pose {
  /** The motor's time, by the camera's pictures. The first and last points show the base at rest. */
  readonly seconds: number;
}

/** One base in one run. */
export interface BenchLane {
  readonly name: string;
  /** About ten points a second, wherever the camera saw the base. */
  readonly path: readonly PathPoint[];
  readonly flaws: readonly BenchFlaw[];
  /** This is empty if there is any flaw. A speed run has `SpeedFigures`, and a push has `PushFigures`. */
  readonly figures: BenchFigures;
}

/** A run that lasted its whole time. One that was cut short is not kept. */
export interface BenchRun {
  /** The id of the request that started it. */
  readonly id: string;
  /** When it ended, in ISO 8601. */
  readonly at: string;
  readonly kind: BenchKind;
  readonly seconds: number;
  /** How long the relay says that the motor ran. */
  readonly motorSeconds: number;
  readonly field: Field;
  /** In a push, lanes 0 and 1 are opponents, and so are 2 and 3. */
  readonly lanes: readonly BenchLane[];
}

/** The bench as it is now. What it has stored is read over HTTP. */
export interface BenchState {
  /** Whether the bench has the table, so that the game waits. */
  readonly isOpen: boolean;
  /** The run that is under way, until it has been saved. */
  readonly running: { readonly id: string; readonly plan: BenchPlan; readonly isMotorOn: boolean } | null;
  /** Every reason that a run would be refused now, apart from the seat and how the bases stand. */
  readonly blockers: readonly string[];
  /** Why the last run was not kept. */
  readonly failure: string | null;
  /** This changes whenever anything stored does. */
  readonly revision: string;
}
