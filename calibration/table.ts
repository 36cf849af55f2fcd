import { z } from "zod";

const pixel = z.tuple([z.number(), z.number()]);

/** What an owner can measure of a table. This is the format of `table.json`. */
export const tableSchema = z.strictObject({
  field: z.strictObject({
    yardMm: z.number().min(1).max(30),
    lengthYards: z.number().min(10).max(200).default(100),
    endZoneYards: z.number().min(0).max(30).default(10),
    widthMm: z.number().min(50).max(1500),
    hashOffsetMm: z.number().min(0).max(750),
  }),
  base: z
    .strictObject({
      lengthMm: z.number().min(10).max(60),
      widthMm: z.number().min(10).max(60),
      /** The height of the deck, the shell's flat top, which is where outlines are measured. */
      heightMm: z.number().min(0).max(20),
      frontRadiusMm: z.number().min(0),
      rearRadiusMm: z.number().min(0),
    })
    .refine((base) => 2 * Math.max(base.frontRadiusMm, base.rearRadiusMm) <= Math.min(base.lengthMm, base.widthMm), {
      error: "a corner's radius cannot be more than half the base's length or width",
    }),
  camera: z.strictObject({
    lensHeightMm: z.number().min(200).max(5000),
    /** The pixels where the goal lines meet the sidelines. */
    corners: z.strictObject({ leftFar: pixel, rightFar: pixel, rightNear: pixel, leftNear: pixel }),
  }),
});

export type Table = z.infer<typeof tableSchema>;

/** A table as it stands in a video's first frame. Nobody tapes the height of a phone, so that may be left out. */
export const videoTableSchema = tableSchema.extend({
  camera: tableSchema.shape.camera.partial({ lensHeightMm: true }),
});

export type VideoTable = z.infer<typeof videoTableSchema>;
