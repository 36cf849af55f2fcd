/** All that an owner or the commissioner can ask for. An owner's commands name no owner to act for: his seat says who he is. */
import { z } from "zod";
import { COACHES } from "../../rules/core/seats.js";
import { bodySchema, colorSchema, nameSchema, paintSchema, SKILLS } from "../../rules/five-a-side/league/athlete.js";
import { playbookSchema } from "../../rules/five-a-side/league/playbook.js";

const MOST_DOLLARS = 1_000_000;

/** A year. */
const MOST_MINUTES = 525_600;

const id = z.string().max(20);
const dollars = (least: number, fault: string): z.ZodInt => z.int(fault).min(least, fault).max(MOST_DOLLARS, fault);

const command = <Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

export const ownerCommandSchema = z.discriminatedUnion("type", [
  command("build", { athlete: id, name: nameSchema, body: bodySchema, paint: paintSchema }),
  command("drill", { athlete: id, skill: z.enum(SKILLS) }),
  command("lineup", { athletes: z.array(id).max(20) }),
  command("playbook", { playbook: playbookSchema }),
  command("offer", {
    gives: id,
    gets: id,
    dollars: dollars(-MOST_DOLLARS, "A trade is in whole dollars, up to a million."),
  }),
  command("accept", { trade: z.int() }),
  command("drop", { trade: z.int() }),
  command("bet", {
    match: id,
    on: z.enum(COACHES),
    dollars: dollars(1, "A stake is in whole dollars, from 1 to a million."),
  }),
]);

export const commissionerCommandSchema = z.discriminatedUnion("type", [
  command("add-owner", { name: nameSchema, color: colorSchema, isComputer: z.boolean() }),
  command("start-season", {
    firstKickoffMs: z.int("Give the day and time of the first kickoff."),
    minutesBetween: z.int().min(1).max(MOST_MINUTES, "Match days can be a year apart at most."),
    meetings: z.int().min(1).max(4),
    playoffTeams: z.literal([2, 4, 8]),
  }),
  command("rename-owner", { owner: id, name: nameSchema, color: colorSchema }),
  command("name-final", { name: nameSchema }),
  /** `stage` is what the sender saw, so that a second press cannot take a second step. */
  command("hurry", { match: id, stage: z.enum(["scheduled", "locked"]) }),
  command("retry", { match: id }),
  command("void", { match: id }),
]);

export type OwnerCommand = z.output<typeof ownerCommandSchema>;
export type CommissionerCommand = z.output<typeof commissionerCommandSchema>;
export type CommandOf<Type> = Extract<OwnerCommand | CommissionerCommand, { type: Type }>;
