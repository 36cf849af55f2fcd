import { downfield, type Attacking, type Field } from "../../geometry/field.js";
import type { Track } from "../../geometry/track.js";
import { frontYardLine } from "../core/judging/detectors.js";
import { directionOf } from "../core/line-up.js";
import type { Formation, KnownOfFormation } from "../core/video-rules.js";
import { offenseIn } from "./play.js";

/** house.line puts a lineman's front less than a yard back. The extra half yard allows for careless placement. */
export const ON_THE_LINE_YARDS = 1.5;

/** Linemen set up just short of the ball, so a whole yard line this near their fronts is taken to be the line. */
const SHORT_OF_THE_LINE_YARDS = 0.4;

const nearestMiddle = (tracks: readonly Track[]): Track | undefined =>
  tracks.toSorted((a, b) => Math.abs(a.pose.yMm) - Math.abs(b.pose.yMm)).at(0);

/** A base's front, in yards that grow downfield. */
const frontYards = (track: Track, attacking: Attacking, field: Field): number =>
  downfield(attacking).x * frontYardLine(track, field, downfield(attacking));

/** form.line: returns the row that holds the most of these players. Of two equal rows, it takes the foremost. */
export function lineOf(players: readonly Track[], attacking: Attacking, field: Field): Track[] {
  const fronts = players.map((track) => frontYards(track, attacking, field));
  return fronts
    .toSorted((a, b) => b - a)
    .map((lead) => players.filter((_, i) => fronts[i] <= lead && lead - fronts[i] < ON_THE_LINE_YARDS))
    .reduce((most, row) => (row.length > most.length ? row : most), []);
}

/** Reads the offense's formation, or gives null if none of the offense is standing. */
export function readFormation(tracks: readonly Track[], field: Field, known: KnownOfFormation = {}): Formation | null {
  const upright = tracks.filter((track) => track.state !== "fallen");
  const offense = upright.filter((track) => track.jersey === offenseIn(known));
  if (offense.length === 0) return null;
  const defense = upright.filter((track) => track.jersey !== offenseIn(known));
  const attacking = known.attacking ?? directionOf({ offense, defense });
  const front = (track: Track): number => frontYards(track, attacking, field);

  // form.line: the line's center is the one nearest the middle.
  const candidates = offense.filter((track) => track.id !== known.quarterback);
  const row = lineOf(candidates, attacking, field);
  // A player who sticks out of the row is offside or has been measured wrongly, but is still a lineman.
  const sticksOut = (track: Track): boolean => {
    const aheadMm = (front(track) - Math.max(...row.map(front))) * field.yardMm;
    return aheadMm > 0 && aheadMm < track.outline.lengthMm / 2;
  };
  const line = [...row, ...candidates.filter(sticksOut)];
  const across = line.toSorted((a, b) => a.pose.yMm - b.pose.yMm);
  const named = candidates.filter((track) => known.linemen?.includes(track.id));
  const center = nearestMiddle(named) ?? nearestMiddle(across) ?? offense[0];
  const middle = across.indexOf(center);
  const linemen = known.linemen === undefined ? across.slice(Math.max(0, middle - 2), middle + 3) : named;

  const aligned = [center, ...linemen].filter((track) => named.includes(track) || !sticksOut(track));
  const foremost = Math.max(...(aligned.length > 0 ? aligned : row).map(front));
  const wholeYard = Math.round(foremost + SHORT_OF_THE_LINE_YARDS / 2);
  const nearWholeYard = wholeYard - foremost > -0.1 && wholeYard - foremost < SHORT_OF_THE_LINE_YARDS;
  const ball = Math.abs(nearWholeYard ? wholeYard : Math.ceil(foremost * 10) / 10);

  // form.qb: the quarterback is the nearest player in line behind the center.
  const behindCenter = offense
    .filter((track) => !line.includes(track) && !linemen.includes(track) && front(track) < front(center))
    .filter((track) => Math.abs(track.pose.yMm - center.pose.yMm) < center.outline.widthMm)
    .sort((a, b) => front(b) - front(a));

  return {
    lineOfScrimmage: known.lineOfScrimmage ?? Math.min(ball, field.lengthYards),
    attacking,
    linemen: linemen.map((track) => track.id),
    quarterback: known.quarterback === undefined ? (behindCenter.at(0)?.id ?? null) : known.quarterback,
  };
}
