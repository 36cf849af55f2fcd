/** What an inspector checks of a team's box, and what fails it. */
import {
  kitFaults,
  MAX_FIGURES,
  MAX_TTQBS,
  rosterFaults,
  type RosterFigure,
  type RosterFault,
} from "../rules/eleven-a-side/lineup/roster.js";

export type InspectionFinding = RosterFault;

/** The checks that are judged by eye. Each sentence describes a legal team. */
export const CHECKS = {
  "figure.make": "Figures are of an allowed make, and unaltered",
  "figure.mount": "Figures come off, and sit centered and level, with no glue or pads",
  "figure.custom": "No custom figures, except in the Custom Division with nothing above the helmet",
  "figure.arms": "No arms-forward figure plays quarterback, back, receiver, tight end or returner",
  "figure.blocker": "No folded-arms figure plays in the backfield or at wide receiver",
  "roster.numbers": "Each figure has the same number on its chest and its back",
  "base.make": "Bases are of an allowed make, with no brown TTC base or dial",
  "base.prongs": "No prong is added or improvised, or reaches past the rim",
  "base.shell": "Shells are smooth, untreated and unweighted, and marked only at the rear",
  "ttqb.mods": "TTQBs have no springs, cups or devices, and keep the forward arm",
  "ttqb.role": "No TTQB is counted among the players",
  "conduct.unlisted": "Anything that the rules do not list has an official's permission",
  "kit.issued": "Balls are stock felt, and the box holds nothing that is not allowed",
} as const;

export const LEAGUE_CHECK = "Figures and bases are of the kinds that the league allows";

export type InspectionCheck = keyof typeof CHECKS;

/** Each measurement is of the heaviest or largest piece in the box. 38.1 mm is the rulebook's inch and a half. */
export const MEASURES = {
  figureGrams: { rule: "figure.size", name: "Heaviest figure", most: 2, unit: "g" },
  figureHeightMm: { rule: "figure.size", name: "Tallest figure", most: 38.1, unit: "mm" },
  figureLengthMm: { rule: "figure.size", name: "Longest figure", most: 33, unit: "mm" },
  figureWidthMm: { rule: "figure.size", name: "Widest figure", most: 29, unit: "mm" },
  baseHeightMm: { rule: "base.size", name: "Tallest base", most: 10, unit: "mm" },
  baseGrams: { rule: "base.size", name: "Heaviest base with no dial", most: 0.9, unit: "g" },
  dialBaseGrams: { rule: "base.size", name: "Heaviest base with a dial", most: 1.3, unit: "g" },
} as const;

export type InspectionMeasure = keyof typeof MEASURES;

export const GROUPS = {
  centers: { name: "Dark: centers", jersey: "dark", plays: "center" },
  linemen: { name: "Dark: other linemen", jersey: "dark", plays: "lineman" },
  backs: { name: "Dark: backs and receivers", jersey: "dark", plays: "back" },
  defense: { name: "Light: defense", jersey: "light", plays: undefined },
} as const;

export type Group = keyof typeof GROUPS;

/** Anything that the sheet omits was judged by eye or with a gauge, and found legal. */
export interface InspectionSheet {
  readonly failed: readonly InspectionCheck[];
  readonly measured: Readonly<Partial<Record<InspectionMeasure, number>>>;
  /** Each group's numbers as they were typed, such as "00 7, 12 80-84". */
  readonly numbers: Readonly<Partial<Record<Group, string>>>;
  readonly ttqbs?: number;
  readonly bases?: number;
  /** Under open rules, this takes the place of BuzzBall's checklist. A limit of 0 is none. */
  readonly league?: { readonly isLegal: boolean; readonly limitGrams: number; readonly heaviestGrams?: number };
}

function numbersIn(text: string): string[] {
  const words = text.replace(/\s*[-–]\s*/g, "-").split(/[\s,;#]+/);
  return words.flatMap((word) => {
    const [, from, to] = (/^(\d\d?)-(\d\d?)$/.exec(word) ?? []).map(Number);
    if (from < to) return Array.from({ length: to - from + 1 }, (_, step) => String(from + step));
    return word === "" ? [] : [word];
  });
}

export const figuresOn = ({ numbers }: InspectionSheet): RosterFigure[] =>
  Object.entries(GROUPS).flatMap(([group, { jersey, plays }]) =>
    numbersIn(numbers[group as Group] ?? "").map((number) => ({ number, jersey, plays })),
  );

/** With no roster typed in, bases are counted against the largest that is allowed. */
const LARGEST_ROSTER = Array<RosterFigure>(MAX_FIGURES).fill({ number: "", jersey: "light" });

/** house.weight */
function leagueFindingsOf({
  isLegal,
  limitGrams,
  heaviestGrams = 0,
}: NonNullable<InspectionSheet["league"]>): InspectionFinding[] {
  const weight = `Heaviest figure with its base: ${heaviestGrams} g, over the ${limitGrams} g allowed.`;
  return [
    ...(isLegal ? [] : [{ rule: "house.equipment", message: `Not met: ${LEAGUE_CHECK}.` }]),
    ...(limitGrams > 0 && heaviestGrams > limitGrams ? [{ rule: "house.weight", message: weight }] : []),
  ];
}

/** figure.*, base.*, roster.*, ttqb.*, kit.issued, conduct.unlisted: every reason that the team fails. */
export function findingsOf(sheet: InspectionSheet): InspectionFinding[] {
  if (sheet.league !== undefined) return leagueFindingsOf(sheet.league);
  const { failed, measured, ttqbs, bases = 0 } = sheet;
  const figures = figuresOn(sheet);
  const oversized = Object.entries(MEASURES).flatMap(([key, { rule, name, most, unit }]) => {
    const value = measured[key as InspectionMeasure] ?? 0;
    return value > most ? [{ rule, message: `${name}: ${value} ${unit}, over the ${most} ${unit} allowed.` }] : [];
  });
  return [
    ...failed.map((rule) => ({ rule, message: `Not met: ${CHECKS[rule]}.` })),
    ...oversized,
    ...(figures.length === 0 ? [] : rosterFaults(figures)),
    ...kitFaults(figures.length === 0 ? LARGEST_ROSTER : figures, { ttqbs: ttqbs ?? MAX_TTQBS, bases }),
  ];
}
