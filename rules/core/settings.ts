/** Helpers from which a rulebook builds its `settingsSchema`. */
import { z } from "zod";

export const count = (title: string, least: number, most: number, usual: number): z.ZodDefault<z.ZodInt> =>
  z.int().min(least).max(most).default(usual).meta({ title });
export const numericSetting = (title: string, least: number, most: number, usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(least).max(most).default(usual).meta({ title });
export const whether = (title: string, usual: boolean): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(usual).meta({ title });
export const rule = <Shape extends Record<string, z.ZodDefault>>(
  title: string,
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> =>
  z
    .strictObject(shape)
    .prefault({} as z.input<z.ZodObject<Shape, z.core.$strict>>)
    .meta({ title });
export const oneOf = <const Choice extends string>(
  title: string,
  choices: readonly [Choice, ...Choice[]],
  usual: NoInfer<Choice>,
): z.ZodDefault<z.ZodType<Choice, Choice>> =>
  (z.enum(choices) as z.ZodType<Choice, Choice>).default(usual as z.core.util.NoUndefined<Choice>).meta({ title });
