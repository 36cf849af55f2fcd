import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { z } from "zod";
import { rulebookOf } from "../../rules/rulebooks.js";

const name = z.string().min(1).max(64);

/** A position has no schema, since only its rulebook looks into it. This is what shows a slip in one. */
export const checksumOfPosition = (position: unknown): string =>
  createHash("sha256")
    .update(stringify(position) ?? "")
    .digest("hex");

/** One run of a table's board, as exported. This is the other form of `play.json`, and serves for any kind of play. */
export const runFileSchema = z
  .strictObject({
    rulebook: z
      .string()
      .refine((id) => rulebookOf(id) !== undefined, { error: "this Buzzref does not know that rulebook" }),
    /** The house settings, and the rulebook's own record of the game as the board started. */
    settings: z.unknown(),
    position: z.unknown(),
    positionChecksum: z.string().optional(),
    /** Calls thrown out earlier in the play, which are not made again while they last. */
    overruled: z.array(z.strictObject({ kind: name, bases: z.array(name), certainty: z.enum(["clear", "unclear"]) })),
    /** When the motor started and stopped, from the video's first frame. */
    snapSeconds: z.number().min(0),
    stopSeconds: z.number().min(0).optional(),
    /** Who stood where in the first frame. */
    players: z
      .array(
        z.strictObject({
          id: name,
          jersey: z.enum(["dark", "light"]),
          pose: z.strictObject({ xMm: z.number(), yMm: z.number(), headingDeg: z.number() }),
        }),
      )
      .max(100),
  })
  .transform((file, context) => {
    const settings = rulebookOf(file.rulebook)?.settingsSchema.safeParse(file.settings);
    for (const issue of settings?.error?.issues ?? [])
      context.addIssue({ ...issue, path: ["settings", ...issue.path] });
    if (file.positionChecksum !== undefined && file.positionChecksum !== checksumOfPosition(file.position))
      context.addIssue({ code: "custom", path: ["position"], message: "it has been altered, so export the run again" });
    return { ...file, settings: settings?.data };
  });

export type RunFile = z.infer<typeof runFileSchema>;

/** Tells the two forms of a play file apart, before or after they are checked. */
export const isRunFile = (file: unknown): file is RunFile =>
  file instanceof Object && ("rulebook" in file || "position" in file);
