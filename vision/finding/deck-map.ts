import type { Area } from "../../geometry/field.js";
import type { Foreground } from "../board/foreground.js";
import type { View } from "../board/registration.js";
import { emptyPlane, type Plane } from "../opencv.js";

/** A frame laid flat at the height of the decks, one value to the millimeter, from the area's near left corner. */
export interface DeckMap {
  readonly area: Area;
  readonly width: number;
  readonly height: number;
  /** Luma and both chromas. */
  readonly seen: readonly Plane[];
  /** The same of the empty board. */
  readonly expected: readonly Plane[];
  readonly foreground: Plane;
}

export function mapDecks(view: View, foreground: Foreground, area: Area, deckMm: number): DeckMap {
  const width = Math.ceil(area.rightMm - area.leftMm);
  const height = Math.ceil(area.farMm - area.nearMm);
  const planes = (): Plane[] => [0, 1, 2].map(() => emptyPlane(width, height));
  const map = { area, width, height, seen: planes(), expected: planes(), foreground: emptyPlane(width, height) };
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      map.foreground.values[at] = foreground.at(view, area.leftMm + column, area.nearMm + row, deckMm);
      for (let channel = 0; channel < 3; channel++) {
        map.seen[channel].values[at] = foreground.seen[channel];
        map.expected[channel].values[at] = foreground.expected[channel];
      }
    }
  }
  return map;
}
