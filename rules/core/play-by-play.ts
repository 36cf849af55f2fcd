import type { SheetEntry, Settlement } from "./game.js";
import type { Move } from "./move.js";
import type { Answer, Answers } from "./plef.js";
import { termFor, type Rulebook, type Vocabulary } from "./rulebook.js";
import { COACHES, type Teams } from "./seats.js";

/** Spots nearer each other than this are one spot, as coaches would mark it. */
const SAME_SPOT_YARDS = 0.25;

/** One line of the score sheet, in words. */
export interface PlayReport {
  /** The line's number on the sheet, from 1. */
  readonly line: number;
  /**
   * The N of the scoreboard's "Play N of 16", or the count through the game if the rules have none. It is null if the
   * line used no play.
   */
  readonly playNumber: number | null;
  /** Whether the line says how a play ended, even a play with no number, such as a try. */
  readonly endsPlay: boolean;
  readonly summary: string;
  /** How each of the camera's calls, and each dispute, was settled. */
  readonly rulings: readonly string[];
}

const isSame = (one: Move, other: Move): boolean =>
  one.kind === other.kind &&
  one.thrown === other.thrown &&
  Math.abs((one.spot ?? 0) - (other.spot ?? 0)) < SAME_SPOT_YARDS;

/** Says whether people let a camera's call stand, gave another result or spot, or threw it out. */
export function fateOf({ question, upheld }: Settlement): "upheld" | "changed" | "overruled" {
  return upheld === null ? "overruled" : isSame(upheld, question.first) ? "upheld" : "changed";
}

const SAID: Readonly<Record<Answer, string>> = { agree: "agreed", disagree: "disagreed", unsure: "was unsure" };

export const answersInWords = (answers: Answers, teams: Teams): string =>
  COACHES.flatMap((coach) => (answers[coach] === undefined ? [] : `${teams[coach]} ${SAID[answers[coach]]}.`)).join(
    " ",
  );

function authorityInWords({ by, bystander, cites }: Settlement): string {
  if (by === "nobody") return "nobody would rule";
  if (by === "coaches") return "agreed by both coaches";
  return `ruled by ${bystander ?? "the referee"}${cites === undefined ? "" : ` under ${cites}`}`;
}

export function settlementInWords(settlement: Settlement, vocabulary: Vocabulary): string {
  const { question, upheld } = settlement;
  const first = termFor(vocabulary, question.first.kind);
  const outcome = upheld === null ? first.denial : termFor(vocabulary, upheld.kind).name;
  const fate = fateOf(settlement);
  const said = `${outcome}: ${authorityInWords(settlement)}`;
  if (question.call === null || fate === "upheld") return `${said}.`;
  if (fate === "overruled") return `${said}${question.call.certainty === "clear" ? ", against the camera" : ""}.`;
  return `${said}. The camera had ${upheld?.kind === question.first.kind ? "another spot" : first.name.toLowerCase()}.`;
}

/** A claim that one coach entered and the other confirmed appears only in the summary. */
const isListed = ({ question, by, upheld }: Settlement): boolean =>
  question.source !== "entered" || by !== "coaches" || upheld === null;

/** A game's score sheet, or its newest `mostLines`, oldest line first. */
export function playByPlay(sheet: readonly SheetEntry[], rules: Rulebook, mostLines = Infinity): PlayReport[] {
  const skipped = Math.max(0, sheet.length - mostLines);
  let counted = sheet.slice(0, skipped).filter(({ play }) => play?.counts).length;
  return sheet.slice(skipped).map(({ summary, play, before, endsPlay, settled }, index) => ({
    line: skipped + index + 1,
    playNumber: play?.counts === true ? (rules.playsUsed?.(before) ?? counted++) + 1 : null,
    endsPlay,
    summary,
    rulings: settled.filter(isListed).map((settlement) => settlementInWords(settlement, rules.vocabulary)),
  }));
}
