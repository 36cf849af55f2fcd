import { inbounds, type Field } from "../../geometry/field.js";
import { gapBetween } from "../../geometry/outline.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import { boxBlurred } from "../opencv.js";
import { findByOutline } from "./by-outline.js";
import { mapDecks, type DeckMap } from "./deck-map.js";
import { familiesOf, findByLook, resemblance, SEARCHED_SQUARE_MM, type Family } from "./families.js";
import type { Find, Still } from "./find.js";

export const MOST_BASES = 48;

/** A base is in the game if its center is within this far of the field; spare players on the rim are farther out. */
const BORDER_MM = 12;

/** Rough fits of two touching bases overlap by up to this much. */
const ALLOWED_OVERLAP_MM = 1.5;

const LEAST_MERIT = 0.09;

/** A find this good, and this like its family, is not looked for again. */
const SURE_SUPPORT = 0.42;
const SURE_RESEMBLANCE = 0.92;

/** A base of a color all its own is taken to be this like the family it would have. */
const LONE_RESEMBLANCE = 0.75;

const clash = (a: Find, b: Find): boolean =>
  distanceMm(a.pose, b.pose) < a.outline.lengthMm + b.outline.widthMm && gapBetween(a, b).gapMm < -ALLOWED_OVERLAP_MM;

function greedily(finds: readonly Find[], kept: readonly Find[]): Find[] {
  const added: Find[] = [];
  for (const find of finds) if (![...kept, ...added].some((other) => clash(find, other))) added.push(find);
  return added;
}

/** The finds that fit on the board together, best first. One that straddles two lesser ones gives way to them. */
function choose(all: readonly Find[]): Find[] {
  const finds = all.filter(({ merit }) => merit > LEAST_MERIT).sort((a, b) => b.merit - a.merit);
  let chosen = greedily(finds, []);
  for (const doubted of chosen.toReversed()) {
    const others = chosen.filter((find) => find !== doubted);
    const rivals = finds.filter((find) => distanceMm(find.pose, doubted.pose) > 2 && clash(find, doubted));
    const instead = greedily(rivals, others);
    if (instead.reduce((sum, { merit }) => sum + merit, 0) > 1.3 * doubted.merit) chosen = [...others, ...instead];
  }
  return chosen.sort((a, b) => b.merit - a.merit).slice(0, MOST_BASES);
}

/** Merit again, now by look as well as outline. A faint outline is forgiven in a base that is just like its family. */
function judged(still: Still, families: readonly Family[], find: Find): Find & { resemblance: number } {
  const alike = Math.min(1.1, resemblance(still, families, find) ?? LONE_RESEMBLANCE);
  return {
    ...find,
    resemblance: alike,
    merit: find.merit + 0.2 * find.presence * Math.max(-0.2, (alike - 0.65) / 0.35),
  };
}

/** The middles of the squares that hold a good deal of foreground. */
function busySquares({ foreground, width, height, area }: DeckMap): Point[] {
  const shares = boxBlurred(foreground, SEARCHED_SQUARE_MM).values;
  const squares: Point[] = [];
  for (let row = SEARCHED_SQUARE_MM; row < height - SEARCHED_SQUARE_MM; row += SEARCHED_SQUARE_MM) {
    for (let column = SEARCHED_SQUARE_MM; column < width - SEARCHED_SQUARE_MM; column += SEARCHED_SQUARE_MM) {
      if (shares[row * width + column] > 0.15) squares.push({ xMm: area.leftMm + column, yMm: area.nearMm + row });
    }
  }
  return squares;
}

/** Finds every base in one frame, knowing only their typical outline: first by outline, then by what those look like. */
export function findBases(still: Still, field: Field): Find[] {
  const { view, foreground, fitter } = still;
  const reachMm = Math.hypot(fitter.typical.lengthMm, fitter.typical.widthMm) / 2;
  const map = mapDecks(view, foreground, inbounds(field, BORDER_MM + reachMm + fitter.deckMm), fitter.deckMm);
  const byOutline = findByOutline(still, map);

  const firstFamilies = familiesOf(still, choose(byOutline));
  const second = choose(byOutline.map((find) => judged(still, firstFamilies, find)));
  const families = familiesOf(still, second);
  const sure = second.filter(
    (find) => find.support > SURE_SUPPORT && (resemblance(still, families, find) ?? 0) > SURE_RESEMBLANCE,
  );
  const places = busySquares(map).filter((place) => sure.every(({ pose }) => distanceMm(pose, place) > reachMm));
  const byLook = families.flatMap((family) => findByLook(still, family, places));

  const { rightMm, farMm } = inbounds(field, BORDER_MM);
  const inGame = [...byOutline, ...byLook].filter(
    ({ pose }) => Math.abs(pose.xMm) < rightMm && Math.abs(pose.yMm) < farMm,
  );
  return choose(inGame.map((find) => judged(still, families, find)));
}
