/** What one base and its figure look like, in terms that hardly change with their place on the board. */

/** Luma and two chroma values, in the light of the empty picture. */
export type PaintColor = readonly [luma: number, cb: number, cr: number];

/** The plate is the figure's own stand, which clips onto the base's shell. */
export const LOOK_PARTS = ["shell", "plate", "jersey", "helmet"] as const;

export type LookPart = (typeof LOOK_PARTS)[number];

/** The color of each part that could be seen plainly. */
export type BaseLook = Readonly<Partial<Record<LookPart, PaintColor>>>;

/** The looks of the bases on the board, by track id. */
export type BaseLooks = Readonly<Partial<Record<string, BaseLook>>>;

/** This is added to every luma, since noise would otherwise swamp the hue of a dark color. */
const BLACK_LUMA = 50;
/** One unit of difference in the log of the brightness, and in the chroma for that brightness. */
const UNIT = { logLuma: 0.25, chroma: 0.07 };
const ALIKE_BELOW = 1.2;
const DIFFERENT_ABOVE = 2.2;

/** How far apart two colors are, where light and shade alone seldom make more than 1. */
export function colorsApart([luma, cb, cr]: PaintColor, [otherLuma, otherCb, otherCr]: PaintColor): number {
  const [level, otherLevel] = [luma + BLACK_LUMA, otherLuma + BLACK_LUMA];
  const brightness = Math.log(level / otherLevel) / UNIT.logLuma;
  const blue = (cb / level - otherCb / otherLevel) / UNIT.chroma;
  const red = (cr / level - otherCr / otherLevel) / UNIT.chroma;
  return Math.sqrt(brightness * brightness + blue * blue + red * red);
}

/** How far apart two looks are in the part that differs most. */
const looksApart = (one: BaseLook, other: BaseLook): number =>
  Math.max(0, ...LOOK_PARTS.flatMap((part) => (one[part] && other[part] ? colorsApart(one[part], other[part]) : [])));

/** Two looks can be neither alike nor different, and they then prove nothing. */
export const lookAlike = (one: BaseLook, other: BaseLook): boolean =>
  one.shell !== undefined && other.shell !== undefined && looksApart(one, other) < ALIKE_BELOW;

export const lookDifferent = (one: BaseLook, other: BaseLook): boolean => looksApart(one, other) > DIFFERENT_ABOVE;
