import type { Jersey } from "../../../geometry/track.js";

export interface RosterFigure {
  /** The number is a string, as painted, since 0 and 00 are different numbers. */
  readonly number: string;
  readonly jersey: Jersey;
  /** Where a dark figure plays. A quarterback is one of the backs, and a tight end one of the receivers. */
  readonly plays?: "center" | "lineman" | "back" | "receiver";
}

/** What a team's box holds besides its figures. */
export interface TeamEquipment {
  readonly ttqbs: number;
  readonly bases: number;
}

export interface RosterFault {
  readonly rule: string;
  readonly message: string;
}

const UNIT_SIZE = { least: 11, most: 23 };
export const MAX_FIGURES = 34;
export const MAX_TTQBS = 5;
const SPARE_BASES = 6;

const LINEMAN = /^[5679]\d$/;
const BALL_HANDLER = /^(00|[1-48]?\d)$/;

function isNumberedFor({ number, jersey, plays }: RosterFigure): boolean {
  if (jersey === "light" || plays === undefined) return true;
  if (plays === "back" || plays === "receiver") return BALL_HANDLER.test(number);
  return LINEMAN.test(number) || (plays === "center" && number === "00");
}

/** roster.size, base.count */
export function kitFaults(figures: readonly RosterFigure[], { ttqbs, bases }: TeamEquipment): RosterFault[] {
  const mostBases = figures.length + ttqbs + SPARE_BASES;
  const tooMany = (rule: string, what: string, count: number, most: number): RosterFault[] =>
    count > most ? [{ rule, message: `There are ${count} ${what}, and ${most} at most are allowed.` }] : [];
  return [...tooMany("roster.size", "TTQBs", ttqbs, MAX_TTQBS), ...tooMany("base.count", "bases", bases, mostBases)];
}

/** roster.size, roster.numbers */
export function rosterFaults(figures: readonly RosterFigure[]): RosterFault[] {
  const sizes = (["dark", "light"] as const).flatMap((unit) => {
    const { length } = figures.filter(({ jersey }) => jersey === unit);
    const fits = length >= UNIT_SIZE.least && length <= UNIT_SIZE.most;
    return fits
      ? []
      : [`There are ${length} ${unit} figures, and there must be ${UNIT_SIZE.least} to ${UNIT_SIZE.most}.`];
  });
  if (figures.length > MAX_FIGURES)
    sizes.push(`There are ${figures.length} figures, and ${MAX_FIGURES} at most are allowed.`);
  const numbers = figures.map(({ number }) => number);
  const misnumbered = [...new Set(numbers)].flatMap((number) => {
    if (!/^(00|[1-9]?\d)$/.test(number)) return [`${number} is not a number from 0 to 99, or 00.`];
    return numbers.indexOf(number) === numbers.lastIndexOf(number) ? [] : [`Number ${number} is worn twice.`];
  });
  for (const { number, plays = "" } of figures.filter((figure) => !isNumberedFor(figure)))
    misnumbered.push(`A ${plays} may not wear ${number}.`);
  return [
    ...sizes.map((message) => ({ rule: "roster.size", message })),
    ...misnumbered.map((message) => ({ rule: "roster.numbers", message })),
  ];
}
