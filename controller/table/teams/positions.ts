/** Reads positions as people write them. */
import { headingKeyOf } from "../../platform/sheets/headings.js";

const WORDS = {
  QB: ["quarterback"],
  RB: ["running back"],
  HB: ["halfback"],
  TB: ["tailback"],
  FB: ["fullback"],
  WR: ["wide receiver", "receiver", "wideout", "flanker", "split end"],
  TE: ["tight end"],
  OL: ["offensive line", "offensive lineman"],
  C: ["center", "centre"],
  G: ["guard", "offensive guard"],
  LG: ["left guard"],
  RG: ["right guard"],
  T: ["tackle"],
  OT: ["offensive tackle"],
  LT: ["left tackle"],
  RT: ["right tackle"],
  DL: ["defensive line", "defensive lineman"],
  DE: ["defensive end"],
  DT: ["defensive tackle"],
  NT: ["nose tackle", "nose guard"],
  LB: ["linebacker"],
  MLB: ["middle linebacker"],
  ILB: ["inside linebacker"],
  OLB: ["outside linebacker"],
  DB: ["defensive back"],
  CB: ["cornerback", "corner"],
  S: ["safety"],
  FS: ["free safety"],
  SS: ["strong safety"],
  K: ["kicker", "place kicker"],
  P: ["punter"],
  LS: ["long snapper"],
  KR: ["kick returner"],
  PR: ["punt returner"],
};

const ABBREVIATIONS = new Map(
  Object.entries(WORDS).flatMap(([short, words]) => words.map((word) => [headingKeyOf(word), short] as const)),
);

/** A league may have positions of its own, so any short word is taken. */
export const isPosition = (text: string): boolean => /^\p{Lu}[\p{Lu}\d]{0,3}$/u.test(text);

const NO_POSITION = /^(n\/a|none)$/i;

function positionsInPart(part: string): string[] {
  const known = ABBREVIATIONS.get(headingKeyOf(part));
  if (known !== undefined) return [known];
  const words =
    part
      .toUpperCase()
      .replaceAll(".", "")
      .match(/[^\s-]+/g) ?? [];
  return words.every(isPosition) ? words : [part.trim()];
}

/** Gives abbreviations, each once. Text that is no position is given as it is, and fails `isPosition`. */
export function positionsIn(text: string): string[] {
  if (NO_POSITION.test(text.trim())) return [];
  return [...new Set(text.split(/[/,;|&+]| and /).flatMap(positionsInPart))];
}
