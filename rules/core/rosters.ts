/** Named teams and their players, as a game knows them. */
import type { BaseLook } from "../../geometry/look.js";
import type { LineUpPlace } from "./positions.js";
import type { Coach, Teams } from "./seats.js";

export interface RosterPlayer {
  /** The id stays the same when the player is renamed or renumbered, so that his season adds up. */
  readonly id: string;
  /** This is text, since 0 and 00 are different numbers. */
  readonly number: string;
  /** A player may be known by his number alone, and his name is then empty. */
  readonly name: string;
  /** Abbreviations in capitals, such as QB. A player who plays both ways has several, and there may be none. */
  readonly positions: readonly string[];
}

export interface RosteredTeam {
  readonly id: string;
  readonly name: string;
  /** Each color is written as #rrggbb. */
  readonly colors: { readonly primary: string; readonly secondary: string };
  readonly players: readonly RosterPlayer[];
}

/** A game keeps its own copy of each roster, so a later change to a team does not rewrite it. A side may have none. */
export type Rosters = Readonly<Partial<Record<Coach, RosteredTeam>>>;

export const hasRoster = ({ rosters = {} }: { readonly rosters?: Rosters }): boolean => Object.keys(rosters).length > 0;

/** The sides' names, with each rostered side named after its team. */
export const namesWith = (teams: Teams, { home, visitor }: Rosters): Teams => ({
  home: home?.name ?? teams.home,
  visitor: visitor?.name ?? teams.visitor,
});

/** Where a base stood in a line-up, and how it looked. */
export interface LinedUpBase extends LineUpPlace {
  readonly look: BaseLook;
}

/** Who a tracked base is taken to be. */
export interface PlayerMatch {
  readonly coach: Coach;
  /** The ids of the players whom it may be, likeliest first. */
  readonly candidates: readonly string[];
  /** Whether the first is certain enough to be credited without asking. */
  readonly isSure: boolean;
  /** This is left out if the base may have been confused with another since it lined up. */
  readonly linedUp?: LinedUpBase;
}

/** The matches of the bases on the board, by track id. */
export type PlayerMatches = Readonly<Partial<Record<string, PlayerMatch>>>;
