/** BuzzBall's own record of a game. It is stored with every event, so a change to its shape needs a migration. */
import type { Point, Pose } from "../../geometry/pose.js";
import type { Jersey } from "../../geometry/track.js";
import type { WithKits } from "../core/kits.js";
import type { Claim, Context } from "../core/rulebook.js";
import type { Coach } from "../core/seats.js";
import type { DeadBall } from "./game/dead-ball.js";
import type { Foul } from "./game/penalties.js";
import { beforeToss, type Standing } from "./game/standing.js";
import type { House } from "./house.js";

/**
 * The phases in the rulebook's catalog. The core adds `confirm`, which replaces any of these while a question is open.
 */
export const PHASES = [
  ...["toss", "kickoff", "onside", "scramble", "setup", "fieldgoal", "audibles", "call", "snap", "decide"],
  ...["throw", "place", "flight", "pivots", "carry", "dead", "try", "break", "final"],
] as const;

/** The phases that only the open rules' settings lead to. */
export const OPEN_PLAY_PHASES = ["punt", "punted", "stop", "contact", "fumble"] as const;

export type Phase = (typeof PHASES)[number] | (typeof OPEN_PLAY_PHASES)[number];

/**
 * What the coaches have chosen since the last play. Track ids change while hands move the bases, so players are known
 * by place.
 */
export interface Huddle {
  readonly toss: { readonly winner: Coach; readonly chooses: "kick" | "receive" } | null;
  /** How many audibles the offense took, once it has finished. */
  readonly audibles: number | null;
  readonly onside: boolean;
  readonly carrierAt: Point | null;
  readonly quarterbackAt: Point | null;
  readonly linemenAt: readonly Point[] | null;
  /** In practice, whether a coach has put the ball somewhere other than where the formation shows it. */
  readonly ballPlaced: boolean;
}

/** Players by track id. With no camera, nobody is named. */
export interface PlayRoles {
  readonly carrier: string | null;
  readonly quarterback: string | null;
  readonly linemen: readonly string[];
}

/** A tackle that has been upheld, while the coaches have yet to say whether it holds. */
export interface PendingTackle {
  /** The kind of the move that ends the play if it holds, and its yard line. */
  readonly kind: string;
  readonly spot: number;
  readonly tackler: string | null;
  /** The phase in which the play goes on if it is broken, and the run's later claims, which are then asked. */
  readonly resumes: Phase;
  readonly later: readonly Claim[];
}

/** A play from its call onward. Its spots are yard lines. */
export interface LivePlay extends PlayRoles {
  readonly type: "run" | "pass" | "kickoff" | "onside" | "punt";
  readonly snapped: boolean;
  /** This is true once the camera has lost who is who, after which it judges no more of this play. */
  readonly blind: boolean;
  /** How the ball came to whoever has it. */
  readonly by:
    | "snap"
    | "handoff"
    | "keep"
    | "forced-keep"
    | "pitch"
    | "kick"
    | "throw"
    | "catch"
    | "interception"
    | "punt"
    | "recovery";
  /** How long the motor has run in this phase. */
  readonly ranSeconds: number;
  /** The carrier's front when the board last stopped, and a keeper's when he kept the ball. */
  readonly carrierSpot: number | null;
  readonly keptSpot: number | null;
  readonly touchedLine: boolean;
  readonly steppedOut: readonly string[];
  readonly target: { readonly id: string; readonly spot: number; readonly stick: "red" | "white" | "blue" } | null;
  /** Where an onside kick came to rest, or a fumble came loose. */
  readonly looseSpot: number | null;
  /** house.safety: whether a returner or an interceptor has yet to leave his own end zone. */
  readonly inOwnEndZone: boolean;
  /** The keys from here on belong to the open rules, and a play of BuzzBall has none of them. */
  readonly puntSpot?: number;
  readonly stopsUsed?: number;
  readonly contact?: PendingTackle;
  readonly brokenTackles?: readonly {
    readonly side: Foul["by"];
    readonly carrier: string | null;
    readonly tackler: string | null;
  }[];
  /** The tacklers who have been beaten, and have yet to part from the carrier. */
  readonly beaten?: readonly string[];
  readonly fumbles?: readonly {
    /** The side that fumbled, and how the ball had come to the fumbler. */
    readonly side: Foul["by"];
    readonly by: LivePlay["by"];
    readonly spot: number;
    readonly fumbler: string | null;
    /** This is null while the ball is loose. */
    readonly recoveredBy: Foul["by"] | null;
    readonly recoverer: string | null;
  }[];
}

/** Where a base stood when hands were last meant to be off it. */
export interface RestingPose {
  readonly jersey: Jersey;
  readonly pose: Pose;
}

/** How a play ended, while its fouls wait for an answer. `dead` is null for fouls before the snap. */
export interface PlayEnding {
  readonly kind: string;
  readonly dead: DeadBall | null;
}

export interface Position extends WithKits {
  readonly phase: Phase;
  readonly standing: Standing;
  /** In practice, single plays are run from wherever the players are lined up, with no score. */
  readonly practice: boolean;
  /** base.mobile: whose quarterback is on an immobile base. */
  readonly immobile: readonly Coach[];
  /** plef.setup, conduct.warn: a coach is listed once for each fault or warning. */
  readonly faults: readonly Coach[];
  readonly warnings: readonly Coach[];
  /** When this phase's clock started, by the wall clock. */
  readonly clockSeconds: number;
  /** Who has said that he is ready in this phase. */
  readonly set: readonly Coach[];
  readonly huddle: Huddle;
  readonly stills: readonly RestingPose[];
  readonly play: LivePlay | null;
  readonly fouls: readonly Foul[];
  readonly ending: PlayEnding | null;
}

export type Now = Context<Position, House>;

const NOTHING_SAID: Huddle = {
  toss: null,
  audibles: null,
  onside: false,
  carrierAt: null,
  quarterbackAt: null,
  linemenAt: null,
  ballPlaced: false,
};

export const opening = (house: House, warned: readonly Coach[] = []): Position => ({
  phase: "toss",
  standing: beforeToss(house),
  practice: false,
  immobile: [],
  faults: [],
  warnings: warned,
  clockSeconds: 0,
  set: [],
  huddle: NOTHING_SAID,
  stills: [],
  play: null,
  fouls: [],
  ending: null,
});

export const newPlay = (type: LivePlay["type"], by: LivePlay["by"]): LivePlay => ({
  type,
  by,
  snapped: false,
  blind: false,
  carrier: null,
  quarterback: null,
  linemen: [],
  ranSeconds: 0,
  carrierSpot: null,
  keptSpot: null,
  touchedLine: false,
  steppedOut: [],
  target: null,
  looseSpot: null,
  inOwnEndZone: type === "kickoff",
});

/** The position at the start of whatever `standing` says is next. */
export function due({ position, wallSeconds, settings }: Now, standing: Standing): Position {
  const { kind } = standing.next;
  return {
    ...position,
    standing,
    phase: kind === "down" ? "setup" : kind,
    clockSeconds: wallSeconds + settings.repeat.separateSeconds,
    set: [],
    huddle: NOTHING_SAID,
    stills: [],
    play: null,
    fouls: [],
    ending: null,
  };
}

/** The position in another phase of the same play, with a fresh clock. */
export function entering({ position, wallSeconds }: Now, phase: Phase, changes: Partial<LivePlay> = {}): Position {
  const play = position.play && { ...position.play, ranSeconds: 0, ...changes };
  return { ...position, phase, play, clockSeconds: wallSeconds, set: [] };
}

export const withPlay = (position: Position, changes: Partial<LivePlay>): Position => ({
  ...position,
  play: position.play && { ...position.play, ...changes },
});

export const withHuddle = (position: Position, changes: Partial<Huddle>): Position => ({
  ...position,
  huddle: { ...position.huddle, ...changes },
});

export const isIn = ({ position }: Now, ...phases: readonly Phase[]): boolean => phases.includes(position.phase);

export const isSnapped = ({ position }: Now): boolean => position.play?.snapped === true;

/** pen.conduct: a coach has offended twice, and so has forfeited the game. */
export const isEjection = ({ position: { warnings } }: Now): boolean => new Set(warnings).size < warnings.length;
