/** What the desk and its tables say to each other over MQTT. Nothing that a table can be sent concerns its motor. */
import { z } from "zod";
import type { TableReport } from "../../competition/tournament/facts.js";
import { captureSeconds, motorSeconds } from "../../geometry/time.js";
import type { Proposal } from "../../rules/core/events.js";
import { COACHES } from "../../rules/core/seats.js";
import { moveSchema, rulingSchema, typedName } from "./commands.js";

const id = z.string().regex(/^[\w-]{1,64}$/);
const words = z.string().max(400);
const count = z.int().min(0).max(9999);
const both = z.tuple([count, count]);
const point = { xMm: z.number(), yMm: z.number() };

const liveScoreSchema = z.object({ score: both, period: words, count: words.nullable(), situation: words.nullable() });

const callSchema = z.object({
  id: words,
  kind: words,
  rule: words,
  stopsBoard: z.boolean(),
  seconds: z.number().transform(captureSeconds),
  sinceSnapSeconds: z.number().transform(motorSeconds),
  certainty: z.enum(["clear", "unclear"]),
  reason: words.nullable(),
  bases: z.array(words).max(2),
  spot: z.number(),
  at: z.object(point),
  marginMm: z.number().nullable(),
  limitMm: z.number().nullable(),
  uncertaintyMm: z.number().nullable(),
  dependsOn: z.array(words).max(100),
}) satisfies z.ZodType<Proposal>;

const disputeSchema = z.object({
  game: id,
  callId: z.string().max(64),
  callVersion: z.int().min(1),
  teams: z.object({ home: words, visitor: words }),
  situation: words,
  claim: words,
  answers: words,
  call: callSchema.nullable(),
  /** The lines that are not painted on the field. */
  limitsXMm: z.array(z.number()).max(8),
  rulings: z.array(z.object({ label: words, upheld: z.union([z.boolean(), z.literal("first")]) })).max(3),
  /** The other results that could be ruled, each with a spot if it takes one. */
  others: z.array(z.object({ label: words, move: moveSchema })).max(40),
  /** The rules that a ruling may cite, by id. */
  citations: z.record(z.string().max(64), words).optional(),
  attacking: z.enum(["left", "right"]),
  field: z.object({
    yardMm: z.number(),
    lengthYards: z.number(),
    endZoneYards: z.number(),
    widthMm: z.number(),
    hashOffsetMm: z.number(),
  }),
  /** The address of the table's own replay viewer, if other devices can reach it. */
  replayUrl: z
    .url({ protocol: /^http$/ })
    .max(400)
    .nullable(),
});

const reportSchema = z.object({
  game: id,
  sequence: z.int().min(1),
  ticket: id,
  result: z
    .object({
      how: z.enum(["played", "forfeit"]),
      score: both,
      touchdowns: both.nullable(),
      winner: z.literal([0, 1]).nullable(),
    })
    .nullable(),
  warnings: z.tuple([z.int().min(0).max(2), z.int().min(0).max(2)]),
}) satisfies z.ZodType<TableReport>;

const closeUpSchema = z.object({
  seconds: z.number().transform(captureSeconds),
  area: z.object({ leftMm: z.number(), rightMm: z.number(), nearMm: z.number(), farMm: z.number() }),
  jpegBase64: z.string(),
  tracks: z
    .array(
      z.object({
        id: words,
        pose: z.object({ ...point, headingDeg: z.number() }),
        outline: z.object({
          lengthMm: z.number(),
          widthMm: z.number(),
          frontRadiusMm: z.number(),
          rearRadiusMm: z.number(),
        }),
      }),
    )
    .max(100),
});

/** A message from a table to the desk. */
export const tableMessageSchema = z.discriminatedUnion("type", [
  /** A table sends its status on each change, and as a heartbeat, which the desk answers with `orders`. */
  z.object({
    type: z.literal("status"),
    isHeartbeat: z.boolean(),
    isSimulated: z.boolean(),
    ticket: id.nullable(),
    live: liveScoreSchema,
    dispute: disputeSchema.nullable(),
    waitedSeconds: z.number().min(0).max(1e6),
  }),
  /** A table repeats a report until its `receipt` comes. */
  z.object({ type: z.literal("report"), report: reportSchema }),
  /** These two answer the request with that id. */
  z.object({ type: z.literal("ruled"), id, reasons: z.array(words).max(10) }),
  z.object({ type: z.literal("close-ups"), id, closeUps: z.array(closeUpSchema).max(10) }),
]);

const fixtureSchema = z.object({
  ticket: id,
  label: words,
  teams: z.object({ home: typedName, visitor: typedName }),
  /** Without this, the game is of BuzzBall. */
  rulebook: id.optional(),
  /** These override the table's own settings, rule by rule. */
  settings: z.record(z.string(), z.record(z.string(), z.unknown())),
  warned: z.array(z.enum(COACHES)).max(2),
});

const aboutDispute = { id, game: id, callId: z.string().max(64) };

/** A message from the desk to a table. */
export const deskMessageSchema = z.discriminatedUnion("type", [
  /** Answers a heartbeat whose echo is missing or old. It echoes that heartbeat, and the table sends another. */
  z.object({ type: z.literal("hello") }),
  z.object({ type: z.literal("orders"), event: words, table: z.int(), fixture: fixtureSchema.nullable() }),
  z.object({ type: z.literal("receipt"), game: id, sequence: z.int() }),
  z.object({
    type: z.literal("rule"),
    ...aboutDispute,
    callVersion: z.int().min(1),
    upheld: rulingSchema,
    cites: z.string().max(64).optional(),
  }),
  z.object({ type: z.literal("show"), ...aboutDispute }),
]);

/** A message as its sender has it, before it is made into JSON. */
export type Sent<T> = T extends number | string | boolean ? T : { readonly [Key in keyof T]: Sent<T[Key]> };

export type TableMessage = z.infer<typeof tableMessageSchema>;
export type DeskMessage = z.infer<typeof deskMessageSchema>;
export type TableStatus = Extract<TableMessage, { type: "status" }>;
export type Orders = Extract<DeskMessage, { type: "orders" }>;
export type LiveScore = z.infer<typeof liveScoreSchema>;
export type Dispute = z.infer<typeof disputeSchema>;
export type SentCloseUp = z.infer<typeof closeUpSchema>;
export type TableFixture = z.infer<typeof fixtureSchema>;

/** The rules that a desk asks of every table. */
export type EventRules = Pick<TableFixture, "rulebook" | "settings">;

/** A table's place in an event, as its own pages show it. */
export interface DeskStatus {
  /** `event` and `table` are null until the first message from the desk. */
  readonly event: string | null;
  readonly table: number | null;
  readonly isInTouch: boolean;
  /** True while the broker refuses this table's join link, as it does once the organizer has replaced it. */
  readonly isRefused?: boolean;
  /** A sentence that says why this table does not accept the broker's certificate, while that is so. */
  readonly certificateFault?: string;
  /** What has become of the game on the table, if that is one of the event's. */
  readonly fate: "playing" | "sending" | "received" | "withdrawn" | null;
  readonly next: TableFixture | null;
}
