import { z } from "zod";
import { CREDIT_ROLES } from "../../rules/core/credits/roles.js";
import { ANSWERS } from "../../rules/core/plef.js";
import { COACHES, SEATS } from "../../rules/core/seats.js";
import { HOLDERS } from "./seat-link.js";
import { MAX_NAME_LETTERS } from "./setup-limits.js";

/** Any id or keyword. */
export const name = z.string().min(1).max(64, "An id can have 64 characters at most.");

/** This range covers any field that a table may describe. The rules check a yard line against the real field. */
const yardLine = z.number().min(-30).max(230);

/** The name of a team or a bystander, as it was typed. */
export const typedName = z
  .string()
  .trim()
  .min(1)
  .max(MAX_NAME_LETTERS, `A name can have ${MAX_NAME_LETTERS} letters at most.`)
  .regex(/^\P{Cc}+$/u);

/** One of the view's offers, with what it asks for. */
export const moveSchema = z.strictObject({
  kind: name,
  player: name.optional(),
  spot: yardLine.optional(),
  yards: z.number().min(0).max(100).optional(),
  count: z.int().min(0).max(100).optional(),
  coach: z.enum(COACHES).optional(),
  thrown: z.boolean().optional(),
  insist: z.boolean().optional(),
});

/**
 * A ruling upholds the claim (true), rejects it (false), upholds the claim made before any counter, or names a move.
 */
export const rulingSchema = z.union([z.boolean(), z.literal("first"), moveSchema]);

/** Names the question under review, and the version of it that the sender saw. */
const aboutCall = { callId: name, callVersion: z.int().min(1) };

const actionSchema = z.discriminatedUnion("type", [
  z
    .strictObject({ type: z.literal("move"), move: moveSchema })
    .describe("Makes one of the view's offers, with what it asks for."),
  z
    .strictObject({
      type: z.literal("answer"),
      ...aboutCall,
      coach: z.enum(COACHES).optional(),
      answer: z.enum(ANSWERS),
    })
    .describe("Answers the question under review, for every coach whose seat the page holds unless it names one."),
  z
    .strictObject({ type: z.literal("counter"), ...aboutCall, coach: z.enum(COACHES).optional(), move: moveSchema })
    .describe("Says what happened instead, for the same coaches as an answer."),
  z
    .strictObject({
      type: z.literal("rule"),
      ...aboutCall,
      upheld: rulingSchema,
      bystander: typedName.nullable().optional(),
      cites: name.optional(),
    })
    .describe(
      "Rules on a dispute as the referee, or as the `bystander` that it names. A null `bystander` says that nobody will rule. `cites` is an id from the vocabulary's `citations`.",
    ),
  z
    .strictObject({ type: z.literal("challenge"), move: moveSchema, run: name, seconds: z.number() })
    .describe(
      "Makes a claim about a moment of the last run, by the camera's clock. With no spot, the claim is where the carrier then was.",
    ),
  z
    .strictObject({ type: z.literal("amend"), key: name, value: z.union([z.number(), name]) })
    .describe("Corrects one of the state's `amendable` things."),
  z
    .strictObject({
      type: z.literal("credit"),
      line: z.int().min(1),
      role: z.enum(CREDIT_ROLES),
      player: name.nullable(),
    })
    .describe(
      "Says which player of the roster filled a role on a line of the play-by-play, or with null that nobody did.",
    ),
  z
    .strictObject({ type: z.literal("undo"), backTo: z.int().min(1) })
    .describe("Takes back the last step. `backTo` is from the preview that the sender saw."),
  z
    .strictObject({ type: z.literal("name-teams"), teams: z.strictObject({ home: typedName, visitor: typedName }) })
    .describe("Names both sides."),
  z
    .strictObject({ type: z.literal("settings"), settings: z.record(name, z.unknown()) })
    .describe("Replaces all of the house settings. A setting that is left out takes its default."),
  z
    .strictObject({
      type: z.literal("new-game"),
      rulebook: name.optional(),
      settings: z.record(name, z.unknown()).optional(),
    })
    .describe(
      "Leaves this game as it stands, and starts another. Without `settings`, it has the table's own for its rulebook.",
    ),
  z.strictObject({ type: z.literal("next-game"), ticket: name }).describe("Starts the game that the desk has sent."),
  z
    .strictObject({ type: z.literal("find-players") })
    .describe("Has the camera find the bases afresh, before the snap."),
  z
    .strictObject({ type: z.literal("press"), pulse: z.number() })
    .describe(
      "Starts the board. `pulse` is the last one that the page heard, which shows a press that was held up on the network.",
    ),
  z.strictObject({ type: z.literal("blip"), pulse: z.number() }).describe("Runs the motor for a moment, outside play."),
  z
    .strictObject({ type: z.literal("referee-holds"), holds: z.boolean() })
    .describe("Says whether the referee holds the switch, or leaves it to the coaches."),
  z
    .strictObject({ type: z.literal("clear-alarm") })
    .describe("Dismisses the alarm about a motor that ran against orders."),
]);

/** `id` makes a repeat harmless, and `version` names the state that the sender was looking at. */
export const commandSchema = z.strictObject({ id: name, version: z.int().min(0), action: actionSchema });

const onBoardMm = z.number().min(-5000).max(5000);

export const pointSchema = z.strictObject({ xMm: onBoardMm, yMm: onBoardMm });

const fixSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("add"), at: pointSchema }).describe("Looks for a base that the camera missed."),
  z.strictObject({ type: z.literal("remove"), id: name }).describe("Drops a track that is no base."),
  z.strictObject({ type: z.literal("swap"), ids: z.tuple([name, name]) }).describe("Exchanges two players' ids."),
  z
    .strictObject({ type: z.literal("identify"), ids: z.tuple([name, name]) })
    .describe("Says that the player with the first id is the one who now has the second, which may be the same."),
  z
    .strictObject({ type: z.literal("jersey"), id: name, jersey: z.enum(["dark", "light"]) })
    .describe("Corrects a player's team."),
  z.strictObject({ type: z.literal("turn"), id: name }).describe("Exchanges a base's front and back."),
]);

/** A coach's correction of the tracks. Unlike a command, it is answered only once the camera has applied it. */
export const fixRequestSchema = commandSchema.omit({ action: true }).extend({ fix: fixSchema });

export const reissueSchema = z.strictObject({ id: name, seat: z.enum(HOLDERS) });

/** What a page says when it connects. */
export const handshakeSchema = z.object({ tokens: z.array(name).max(SEATS.length).default([]) });

export type Action = z.infer<typeof actionSchema>;
export type Command = z.infer<typeof commandSchema>;
export type Fix = z.infer<typeof fixSchema>;
export type FixRequest = z.infer<typeof fixRequestSchema>;
export type Reissue = z.infer<typeof reissueSchema>;

export interface Refusal {
  readonly ok: false;
  /** Every reason, each in a sentence or two. */
  readonly reasons: readonly string[];
  /** Whether the same move, with `insist`, would be put to the coaches. */
  readonly contestable?: boolean;
}

export type Reply = { readonly ok: true } | Refusal;
export type ReissueReply = { readonly ok: true; readonly token: string } | Refusal;

export const refuse = (...reasons: readonly string[]): Refusal => ({ ok: false, reasons });

export const STALE = refuse("The table changed just before that. Look again, then try again.");
