import { z } from "zod";
import {
  CHECKS,
  GROUPS,
  MEASURES,
  type InspectionCheck,
  type Group,
  type InspectionMeasure,
} from "../../competition/inspection.js";
import { normalizeName } from "../../competition/names.js";
import { MAX_COACHES, MAX_TABLES, type EventCommand } from "../../competition/tournament/commands.js";
import { BAN_RULES, BRACKET_STAGES, DIVISIONS } from "../../competition/tournament/facts.js";
import { name, rulingSchema } from "./commands.js";
import { LONGEST_ENTRY_NAME, LONGEST_NOTE } from "./desk-state.js";

const number = z.int().min(1).max(1e9);

const text = (what: string, least: number, most: number): z.ZodType<string> =>
  z
    .string()
    .transform(normalizeName)
    .refine((typed) => typed.length >= least, `${what} cannot be empty.`)
    .refine((typed) => typed.length <= most, `${what} can have ${most} letters at most.`)
    .refine((typed) => !/\p{Cc}/u.test(typed), `${what} holds a character that cannot be shown.`);

const whole = (what: string, least: number, most: number): z.ZodInt => {
  const error = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int({ error }).min(least, { error }).max(most, { error });
};

const coachName = text("A name", 1, LONGEST_ENTRY_NAME);
const note = text("A note", 0, LONGEST_NOTE);

const entry = z.strictObject({
  name: coachName,
  team: text("A team's name", 0, LONGEST_ENTRY_NAME),
  prelims: z.boolean(),
  division: z.enum(DIVISIONS).optional(),
});

const sheet = z.strictObject({
  failed: z.array(z.enum(Object.keys(CHECKS) as InspectionCheck[])).max(Object.keys(CHECKS).length),
  measured: z.partialRecord(
    z.enum(Object.keys(MEASURES) as InspectionMeasure[]),
    z.number().positive("A measurement must be more than 0."),
  ),
  numbers: z.partialRecord(z.enum(Object.keys(GROUPS) as Group[]), text("A list of numbers", 0, LONGEST_NOTE)),
  ttqbs: whole("The count of TTQBs", 0, 999).optional(),
  bases: whole("The count of bases", 0, 999).optional(),
  league: z
    .strictObject({
      isLegal: z.boolean(),
      limitGrams: z.number().min(0),
      heaviestGrams: z.number().positive("A measurement must be more than 0.").optional(),
    })
    .optional()
    .describe("Under open rules, this takes the place of the rest."),
});

const plays = whole("The plays in a period", 1, 60).nullable();
export const eventSettingsSchema = z.strictObject({
  name: text("The event's name", 1, LONGEST_ENTRY_NAME).describe(
    `The event's name has ${LONGEST_ENTRY_NAME} letters at most.`,
  ),
  points: z.strictObject({
    win: whole("The points for a win", 1, 100).describe("A win in the preliminary rounds earns this many points."),
    tie: whole("The points for a tie", 0, 100).describe("A tie in the preliminary rounds earns this many points."),
  }),
  prelimPlays: plays.describe(
    "A half or quarter of a preliminary game has this many plays. Null leaves that to the house settings.",
  ),
  bracketPlays: plays.describe(
    "A half or quarter of a bracket game has this many plays. Null leaves that to the house settings.",
  ),
});

const score = z.tuple([whole("A score", 0, 999), whole("A score", 0, 999)]);
const slot = z.union([number, z.literal("bye"), z.null()]);
const kind = z.enum(["rig", "phone"]);
const outcome = z.union(
  [
    z.strictObject({ score }),
    z.strictObject({
      forfeits: z
        .array(z.literal([0, 1]))
        .min(1)
        .max(2),
    }),
    z.null(),
  ],
  {
    error: "Each score must be a whole number from 0 to 999.",
  },
);

const eventCommandSchema = z.discriminatedUnion("type", [
  z
    .strictObject({
      type: z.literal("enter"),
      entries: z.array(entry).min(1).max(MAX_COACHES, `An event can have ${MAX_COACHES} coaches at most.`),
    })
    .describe("Enters coaches in the event."),
  z.strictObject({ type: z.literal("change-entry"), coach: number, entry }).describe("Changes a coach's entry."),
  z
    .strictObject({ type: z.literal(["remove-entry", "check-in", "undo-inspection"]), coach: number })
    .describe(
      "Takes a coach off the list, gives him the next number for inspection, or takes back his last inspection.",
    ),
  z
    .strictObject({ type: z.literal("not-ready"), coach: number, number })
    .describe("Sends a coach who is not ready to the back of the line. `number` is his present one."),
  z
    .strictObject({ type: z.literal("inspect"), coach: number, number, sheet })
    .describe("Records a coach's inspection. `number` is his number in the line."),
  z.strictObject({ type: z.literal("open-check-in"), isOpen: z.boolean() }).describe("Opens or closes check-in."),
  z
    .strictObject({
      type: z.literal(["warn", "withdraw", "expel"]),
      coach: number,
      note,
    })
    .describe("Warns a coach, withdraws him or removes him from the event."),
  z
    .strictObject({ type: z.literal(["withdraw-warning", "reinstate"]), coach: number })
    .describe("Takes back a coach's warning, or returns him to the event."),
  z
    .strictObject({ type: z.literal("ban"), name: coachName, rule: z.enum(BAN_RULES), note })
    .describe("Bans a coach who is not in this event."),
  z.strictObject({ type: z.literal("lift-ban"), name: coachName }).describe("Lets a banned coach enter again."),
  z
    .strictObject({ type: z.literal("draw-round"), round: number })
    .describe("Draws the next preliminary round, whose number `round` must be."),
  z
    .strictObject({ type: z.literal("seed"), stage: z.enum(BRACKET_STAGES).optional() })
    .describe(
      "Seeds the bracket, which ends the preliminary rounds. A `stage` of `custom` seeds the Custom Division's.",
    ),
  z
    .strictObject({ type: z.literal("set-result"), match: name, sides: z.tuple([slot, slot]), outcome })
    .describe("Sets a game's score or forfeit. A null `outcome` has the game played again."),
  z
    .strictObject({ type: z.literal(["accept-report", "dismiss-report"]), game: name })
    .describe("Accepts or dismisses a table's result that differs from the desk's."),
  z.strictObject({ type: z.literal("send"), match: name, table: number }).describe("Sends a game to a free table."),
  z
    .strictObject({ type: z.literal("add-tables"), kind, count: whole("The count of tables", 1, MAX_TABLES) })
    .describe("Adds tables that report from a rig or from a phone."),
  z
    .strictObject({ type: z.literal("change-table"), table: number, kind, isOpen: z.boolean() })
    .describe("Changes a table's kind, or opens or closes it."),
  z
    .strictObject({ type: z.literal("report-score"), table: number, ticket: name, score })
    .describe("Reports the score of the game that a table was sent with that ticket."),
  z
    .strictObject({ type: z.literal("call-referee"), table: number, isCalled: z.boolean() })
    .describe("Calls the referee to a table, or ends the call."),
  z
    .strictObject({ type: z.literal(["change-settings", "new-event"]), settings: eventSettingsSchema })
    .describe("Changes the event's settings, or closes the event and opens another with these."),
]) satisfies z.ZodType<EventCommand>;

const rulingCommandSchema = z
  .strictObject({
    type: z.literal("rule"),
    table: number,
    game: name,
    callId: name,
    callVersion: number,
    upheld: rulingSchema,
    cites: name.optional(),
  })
  .describe("Gives the referee's ruling on a table's dispute.");

const reissueCommandSchema = z
  .strictObject({
    type: z.literal("reissue"),
    seat: z.union([z.enum(["organizer", "referee"]), number]),
  })
  .describe("Replaces the link of an official, or of the table with that number.");

/** `id` makes a repeat harmless. `read` is the preview that its sender has been shown. */
export const deskRequestSchema = z.strictObject({
  id: z.string().regex(/^[\w-]{1,64}$/),
  command: z.discriminatedUnion("type", [eventCommandSchema, rulingCommandSchema, reissueCommandSchema]),
  read: z.array(z.string()).default([]),
});

export type RulingCommand = z.infer<typeof rulingCommandSchema>;
export type DeskCommand = EventCommand | RulingCommand | z.infer<typeof reissueCommandSchema>;
