import { z } from "zod";
import { rulebookOf } from "../../rules/rulebooks.js";

const name = z.string().min(1).max(64);

/** An exported run of a table's board. This is the second form of `play.json`, and works for any kind of play. */
export const runFileSchema = z
  .strictObject({
    rulebook: z
      .string()
      .refine((id) => rulebookOf(id) !== undefined, { error: "this Buzzref does not know that rulebook" })
      .describe("The run is judged by the rulebook with this id."),
    settings: z.unknown().describe("These are the house settings of the game."),
    position: z.unknown().describe("This is the rulebook's own record of the game as the board started."),
    positionChecksum: z.string().optional().describe("A position that no longer has this checksum is refused."),
    overruled: z
      .array(
        z.strictObject({
          kind: name.describe("This is the kind of the call."),
          bases: z.array(name).describe("These are the ids of the players concerned."),
          certainty: z.enum(["clear", "unclear"]).describe("This is how sure the call was."),
        }),
      )
      .describe("These calls were thrown out earlier in the play, and are not made again while they last."),
    snapSeconds: z.number().min(0).describe("The motor started this long after the video's first frame."),
    stopSeconds: z.number().min(0).optional().describe("The motor stopped this long after the video's first frame."),
    lastJudgedSeconds: z
      .number()
      .min(0)
      .optional()
      .describe("No later frame is judged. Without it, `stopSeconds` serves."),
    players: z
      .array(
        z.strictObject({
          id: name.describe("This is the player's id."),
          jersey: z.enum(["dark", "light"]).describe("This is his kit."),
          pose: z
            .strictObject({
              xMm: z.number().describe("His center is this far right of midfield."),
              yMm: z.number().describe("His center is this far toward the far sideline."),
              headingDeg: z.number().describe("He faces this far counter-clockwise from the right goal."),
            })
            .describe("This is where he stood."),
        }),
      )
      .max(100)
      .describe("These are the players in the first frame."),
  })
  .transform((file, context) => {
    const settings = rulebookOf(file.rulebook)?.settingsSchema.safeParse(file.settings);
    for (const issue of settings?.error?.issues ?? [])
      context.addIssue({ ...issue, path: ["settings", ...issue.path] });
    return { ...file, settings: settings?.data };
  });

export type RunFile = z.infer<typeof runFileSchema>;

/** Tells the two forms of a play file apart, before or after they are checked. */
export const isRunFile = (file: unknown): file is RunFile =>
  file instanceof Object && ("rulebook" in file || "position" in file);
