import { z } from "zod";
import { ANSWERS } from "../../rules/core/plef.js";
import { COACHES } from "../../rules/core/seats.js";
import { normalizeName } from "../names.js";
import { CONTEST_KINDS } from "./contest.js";
import { CONTEST_LIMITS } from "./limits.js";

const { nameLetters, titleLetters, entrants, seconds, tries, lanes, eighths } = CONTEST_LIMITS;

const nameOf = (letters: number): z.ZodType<string, string> =>
  z
    .string()
    .overwrite(normalizeName)
    .min(1, "A name cannot be empty.")
    .max(letters, `A name can have ${letters} letters at most.`)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "A name must be ordinary text.");

const wholeNumber = (least: number, most: number, fault: string): z.ZodInt =>
  z.int(fault).min(least, fault).max(most, fault);

const name = nameOf(nameLetters);
const names = z.array(name).max(entrants, `A contest can have ${entrants} entrants at most.`);
const contest = z.string().max(40);
const aboutHeat = { contest, heat: z.int().min(1), version: z.int().min(1) };

const form = z.strictObject({
  kind: z.enum(CONTEST_KINDS),
  seconds: wholeNumber(1, seconds, `A heat lasts from 1 to ${seconds} whole seconds.`),
  tries: wholeNumber(1, tries, `Each entrant has from 1 to ${tries} tries.`),
  lanes: wholeNumber(1, lanes, `A heat has from 1 to ${lanes} lanes.`),
  opponent: name,
});

const ruling = z.union([
  z.enum(["camera", "rerun"]),
  wholeNumber(-eighths, eighths, `A mark is in whole eighths, and ${eighths / 8} inches at most.`),
]);

export const contestCommandSchema = z.discriminatedUnion("type", [
  z
    .strictObject({ type: z.literal("open"), name: nameOf(titleLetters), form, names })
    .describe("Opens a contest, with its first entrants."),
  z.strictObject({ type: z.literal("remove"), contest }).describe("Removes a contest and its results."),
  z.strictObject({ type: z.literal("enter"), contest, names: names.min(1, "Give a name.") }).describe("Adds entrants."),
  z
    .strictObject({ type: z.literal("change-entrant"), contest, entrant: z.int(), name, isWithdrawn: z.boolean() })
    .describe("Renames, withdraws or restores an entrant."),
  z
    .strictObject({
      type: z.literal("answer"),
      ...aboutHeat,
      coach: z.enum(COACHES).optional(),
      answer: z.enum(ANSWERS),
    })
    .describe("Answers for every coach whose seat the sender holds, unless it names one."),
  z
    .strictObject({
      type: z.literal("rule"),
      ...aboutHeat,
      rulings: z.array(ruling).max(lanes),
      bystander: name.optional(),
    })
    .describe(
      "Settles a disputed heat. Each lane keeps the camera's mark, is rerun, or gets a mark in eighths of an inch.",
    ),
  z.strictObject({ type: z.literal("reopen"), ...aboutHeat }).describe("Puts a settled heat back in dispute."),
]);

export type ContestCommand = z.output<typeof contestCommandSchema>;
