import type { Survey } from "../../vision/inferring/survey.js";

/** A width within this share of the stated one is the stated one. */
const NOTED_SHARE = 0.005;

/** Where a video contradicted the sizes that it was given, in sentences. */
export function surveyNotes({ calibration: { table }, stated, baseAsStated }: Survey): string[] {
  const size = ({ lengthMm, widthMm }: typeof table.base): string =>
    `${lengthMm.toFixed(1)} × ${widthMm.toFixed(1)} mm`;
  const notes: string[] = [];
  if (Math.abs(table.field.widthMm / stated.field.widthMm - 1) > NOTED_SHARE) {
    notes.push(
      `For its length, the field is ${table.field.widthMm.toFixed(0)} mm wide in the picture, not ${stated.field.widthMm.toFixed(0)}. The picture's width is used.`,
    );
  }
  if (!baseAsStated) {
    notes.push(
      `The bases differ in size or corners from the ${size(stated.base)} given. Their outline in the picture, ${size(table.base)}, is used, and every uncertainty is wider for it. Measuring the board and a base would narrow them.`,
    );
  }
  return notes;
}
