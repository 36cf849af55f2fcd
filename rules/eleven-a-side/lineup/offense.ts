/** The offense's formation, `form.line` to `form.rb-tandem`. */
import { gapBetween } from "../../../geometry/outline.js";
import type { Fault } from "../../core/view.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { areTouching, isOutOfBounds, stanceOf, type StillBoard, type BaseExtent } from "../stance.js";
import { areShaded, fault, pairsOf, sharedLengthMm, sharedWidthMm } from "./faults.js";

export const ON_THE_LINE = 7;
export const LINEMEN = 5;
export const MAX_BACKS = 3;
const DEEPEST_YARDS = 20;

export interface Roles {
  readonly linemen: readonly string[];
  readonly quarterback: string | null;
}

interface Unit {
  readonly everyone: readonly BaseExtent[];
  /** The linemen are in order from the near sideline to the far one. */
  readonly linemen: readonly BaseExtent[];
  readonly center?: BaseExtent;
  readonly quarterback?: BaseExtent;
  readonly runningBacks: readonly BaseExtent[];
  /** The receivers are on the line or in a slot. */
  readonly receivers: readonly BaseExtent[];
}

function unitOf(board: StillBoard, roles: Roles): Unit {
  const { field, house } = board;
  const everyone = board.tracks.filter(({ jersey }) => jersey === board.offense).map((track) => stanceOf(track, board));
  const linemen = everyone.filter(({ track }) => roles.linemen.includes(track.id)).sort((a, b) => a.nearMm - b.nearMm);
  const quarterback = everyone.find(({ track }) => track.id === roles.quarterback);
  const others = everyone.filter((player) => player !== quarterback && !linemen.includes(player));
  // A player who is off the line and touches the hashes is a back. At the very edge, his depth decides.
  const isBack = ({ nearMm, farMm, frontMm, doubtMm, track }: BaseExtent): boolean => {
    const insideMm = field.hashOffsetMm - Math.max(nearMm, -farMm);
    const deep = -frontMm > track.outline.lengthMm + doubtMm;
    return -frontMm >= house.line.onLineYards * field.yardMm && insideMm >= (deep ? -doubtMm : doubtMm);
  };
  const runningBacks = others.filter(isBack);
  const receivers = others.filter((player) => !isBack(player));
  return { everyone, linemen, center: linemen.at(linemen.length >> 1), quarterback, runningBacks, receivers };
}

function* ofEveryone({ everyone }: Unit, board: StillBoard): Generator<Fault> {
  const { players } = board.house.line;
  if (everyone.length !== players)
    yield fault("house.line", `The offense has ${everyone.length} players, not ${players}.`);
  for (const player of everyone) {
    if (player.frontMm > player.doubtMm) yield fault("house.line", "He is across the line.", player);
    if (isOutOfBounds(player.track, board)) yield fault("form.end", "He is not wholly inbounds.", player);
  }
}

function* ofLine({ everyone, center }: Unit, { field, house }: StillBoard): Generator<Fault> {
  const { onLineYards } = house.line;
  const onLine = (way: number): BaseExtent[] =>
    everyone.filter(({ frontMm, doubtMm }) => -frontMm < onLineYards * field.yardMm + way * doubtMm);
  const [surely, possibly] = [onLine(-1), onLine(1)];
  if (surely.length > ON_THE_LINE || possibly.length < ON_THE_LINE) {
    const counted = surely.length > ON_THE_LINE ? surely : possibly;
    yield fault("form.line", `There are ${counted.length} on the line, and there must be ${ON_THE_LINE}.`, ...counted);
  }
  if (center !== undefined && Math.abs(center.track.pose.yMm) > center.track.outline.widthMm / 4 + center.doubtMm)
    yield fault("form.line", "The center is not midway between the hashes.", center);
}

function* ofLinemen({ linemen }: Unit, { field, house }: StillBoard): Generator<Fault> {
  if (linemen.length !== LINEMEN)
    yield fault("house.line", `There are ${linemen.length} linemen, and there must be ${LINEMEN}.`, ...linemen);
  for (const lineman of linemen) {
    if (-lineman.frontMm >= house.line.onLineYards * field.yardMm + lineman.doubtMm)
      yield fault("form.ol", "This lineman is off the line.", lineman);
  }
  const gapsMm = linemen.slice(1).map(({ track }, index) => gapBetween(linemen[index].track, track).gapMm);
  const doubtMm = 2 * Math.max(...linemen.map((lineman) => lineman.doubtMm));
  if (Math.max(...gapsMm) - Math.min(...gapsMm) > house.line.evenGapsMm + doubtMm)
    yield fault("form.ol", "The linemen are not evenly spaced.", ...linemen);
}

function* ofReceivers({ receivers }: Unit): Generator<Fault> {
  for (const receiver of receivers) {
    if (-receiver.frontMm > receiver.track.outline.lengthMm + receiver.doubtMm)
      yield fault("form.slot", "Outside the hashes, he must be within a base's length of the line.", receiver);
  }
}

function* ofBackfield({ linemen, center, quarterback, runningBacks }: Unit, { field }: StillBoard): Generator<Fault> {
  const backs = quarterback === undefined ? runningBacks : [quarterback, ...runningBacks];
  if (quarterback === undefined) yield fault("form.qb", "Nobody is in line behind the center.");
  else if (center !== undefined && sharedWidthMm(quarterback, center) < center.track.outline.widthMm / 2)
    yield fault("form.qb", "The quarterback is not in line behind the center.", quarterback, center);
  if (backs.length > MAX_BACKS)
    yield fault(
      "form.backs",
      `There are ${backs.length} in the backfield, and ${MAX_BACKS} at most are allowed.`,
      ...backs,
    );
  for (const back of backs) {
    if (-back.rearMm > DEEPEST_YARDS * field.yardMm + back.doubtMm)
      yield fault(back === quarterback ? "form.qb" : "form.rb-zone", `He is over ${DEEPEST_YARDS} yards deep.`, back);
  }
  const lineRearMm = Math.min(...linemen.map(({ rearMm }) => rearMm));
  for (const back of runningBacks) {
    if (lineRearMm - back.frontMm < back.track.outline.lengthMm - 2 * back.doubtMm)
      yield fault("form.rb-zone", "He must be a base's length behind the linemen.", back);
  }
}

function* ofSpacing({ everyone, linemen, quarterback, runningBacks }: Unit, board: StillBoard): Generator<Fault> {
  for (const pair of pairsOf(everyone)) {
    const [one, other] = pair;
    const backs = pair.filter((player) => runningBacks.includes(player)).length;
    const withLineman = pair.some((player) => linemen.includes(player));
    const rule = backs > 0 ? "form.rb-gap" : withLineman ? "form.ol" : "form.end";
    const doubtMm = one.doubtMm + other.doubtMm;
    const { widthMm } = one.track.outline;
    const underCenter = withLineman && (one === quarterback || other === quarterback);
    const clearOfQuarterback = pair.every(
      (back) => quarterback === undefined || sharedWidthMm(back, quarterback) <= doubtMm,
    );
    const tandem = backs === 2 && sharedWidthMm(one, other) >= widthMm / 2;
    const alongside = backs > 0 && sharedLengthMm(one, other) > doubtMm;
    if (underCenter && !board.house["qb-touch"].isFault) continue;
    if (areTouching(one.track, other.track, board))
      yield fault(underCenter ? "house.qb-touch" : rule, "They are touching.", ...pair);
    else if (tandem && !clearOfQuarterback)
      yield fault("form.rb-tandem", "Backs in tandem may not be in line with the quarterback.", ...pair);
    // A back too close behind the linemen has been faulted by form.rb-zone already.
    else if (areShaded(one, other, board) && !underCenter && !tandem && !(backs > 0 && withLineman))
      yield fault(backs === 2 ? "form.rb-tandem" : rule, "One is in the other's shade.", ...pair);
    else if (alongside && -sharedWidthMm(one, other) < widthMm - doubtMm)
      yield fault(rule, "Side by side, they must be a base's width apart.", ...pair);
  }
}

export function offenseFaults(board: StillBoard, roles: Roles): Fault[] {
  const unit = unitOf(board, roles);
  const isStrict = leagueRulesOf(board.house).strict.formations;
  const checks = isStrict ? [ofEveryone, ofLine, ofLinemen, ofReceivers, ofBackfield, ofSpacing] : [ofEveryone];
  return checks.flatMap((check) => [...check(unit, board)]);
}
