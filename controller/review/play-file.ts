import { z } from "zod";

const pixel = z.tuple([z.number(), z.number()]);

/** A phone's keyboard adds a capital and a space to a word. */
const asTyped = (word: unknown): unknown => (typeof word === "string" ? word.trim().toLowerCase() : word);

/** What the offense declared for a recorded play. This is the format of `play.json`. */
export const playFileSchema = z.strictObject({
  call: z.preprocess(asTyped, z.enum(["run", "pass"])),
  /** These two are read from the formation if they are left out. */
  lineOfScrimmage: z.number().min(0).optional(),
  attacking: z.preprocess(asTyped, z.enum(["left", "right"])).optional(),
  /** When the motor starts, from the video's first frame. */
  snapSeconds: z.number().min(0).default(0),
  /** Taps on the players in the first frame. */
  carrier: z.strictObject({ pixel }),
  quarterback: z.strictObject({ pixel: pixel.optional(), mobileBase: z.boolean() }).optional(),
});

export type PlayFile = z.infer<typeof playFileSchema>;
