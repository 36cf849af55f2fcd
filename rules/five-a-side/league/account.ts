/** What is published of a match that has been played. */
import type { Coach } from "../../core/seats.js";
import type { Ending } from "../ending.js";
import type { Down, Final, Period, PlayResult, Tally } from "../standing.js";
import type { Film } from "./film.js";

export interface Result extends Omit<Final, "kind"> {
  readonly score: Tally;
  readonly touchdowns: Tally;
  readonly yards: Tally;
  readonly overtimeRounds: number;
}

export interface PlayedDown extends Omit<Down, "kind" | "plays">, Omit<PlayResult, "standing">, Film {
  readonly period: Period;
  /** Of both sides together, from 1. */
  readonly possession: number;
  /** The names of what each side called. */
  readonly call: string;
  readonly defense: string;
  readonly ending: Ending;
  readonly whistleSeconds: number;
  /** Afterward. */
  readonly score: Tally;
}

export const FIGURES = [
  "passes",
  "completions",
  "passYards",
  "runs",
  "runYards",
  "catches",
  "catchYards",
  "touchdowns",
  "fumbles",
  "tackles",
  "takeaways",
  "falls",
] as const;

export type AthleteLine = Readonly<Record<(typeof FIGURES)[number], number>>;

export interface TeamLines {
  readonly plays: number;
  readonly firstDowns: number;
  readonly turnovers: number;
  /** In the order of the snapshot's athletes. */
  readonly athletes: readonly AthleteLine[];
}

export interface Account {
  readonly result: Result;
  readonly boxScore: Readonly<Record<Coach, TeamLines>>;
  readonly replay: readonly PlayedDown[];
}
