/** Sorts the bases of a line-up into the parts of each side's formation. */
import { downfield } from "../../../geometry/field.js";
import type { Track } from "../../../geometry/track.js";
import type { LineUpGroup, LineUpPlace, LineUpPlaces } from "../../core/positions.js";
import { KITS } from "../kits.js";
import type { Now } from "../position.js";
import { frontOf, rolesOf, standingIn } from "../roles.js";
import { attackingOf, defenseOf, offenseOf } from "../sides.js";

/** A defender is on the line or a linebacker up to these depths behind his side's front. */
const DEPTH_YARDS = { line: 2, linebackers: 8 };
/** A back or a linebacker stands no more than this many base widths outside the offensive line. */
const BOX_WIDTHS = 2;

const tenths = (value: number): number => Math.round(10 * value) / 10;

export function placesOf(now: Now): LineUpPlaces {
  const { carrier, quarterback, linemen } = rolesOf(now);
  const lineYsMm = standingIn(now).flatMap(({ id, pose }) => (linemen.includes(id) ? pose.yMm : []));
  const isInBox = ({ pose, outline }: Track): boolean =>
    lineYsMm.some((yMm) => Math.abs(pose.yMm - yMm) <= BOX_WIDTHS * outline.widthMm);
  const groupOf = (track: Track, isOffense: boolean, depthYards: number): LineUpGroup => {
    if (linemen.length === 0) return track.id === carrier ? "returner" : "kick-team";
    if (track.id === quarterback) return "quarterback";
    if (linemen.includes(track.id)) return "offensive-line";
    if (isOffense) return isInBox(track) && depthYards > DEPTH_YARDS.line ? "backfield" : "receivers";
    if (!isInBox(track) || depthYards > DEPTH_YARDS.linebackers) return "secondary";
    return depthYards > DEPTH_YARDS.line ? "linebackers" : "defensive-line";
  };
  const sideOf = (isOffense: boolean): [string, LineUpPlace][] => {
    const [coach, jersey] = isOffense ? [offenseOf(now), KITS.offense(now)] : [defenseOf(now), KITS.defense(now)];
    const forward = downfield(attackingOf(now.position.standing, coach)).x;
    const tracks = standingIn(now, jersey);
    const fronts = tracks.map((track) => forward * frontOf(now, track));
    return tracks.map((track, index) => {
      const depthYards = tenths(Math.max(...fronts) - fronts[index]);
      const leftYards = tenths((forward * track.pose.yMm) / now.field.yardMm);
      return [track.id, { coach, jersey, group: groupOf(track, isOffense, depthYards), depthYards, leftYards }];
    });
  };
  return new Map([...sideOf(true), ...sideOf(false)]);
}
