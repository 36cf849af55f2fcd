/** The settings that only the open rules have, as the shared football reads them. Pages load this, so it has no schema. */
import type { House } from "../house.js";
import { FULL_FIELD_YARDS } from "./full-field.js";
import type { OpenSettings } from "./settings.js";

type LeagueRules = Omit<OpenSettings, keyof House>;

/** What BuzzBall's rulebook lays down for each of them. */
const AS_BUZZBALL: LeagueRules = {
  periods: { of: "halves", by: "plays" },
  clock: { minutes: 15, stops: false, huddleSeconds: 25 },
  timeout: { addsPlay: true },
  "extra-period": { isFull: false },
  toss: { mayDefer: false },
  // kick.lineup: its kickers start at midfield, on a field of any length.
  kickoff: { kickersYards: Infinity, receiversYards: 30, touchbackYards: 20, onside: "when trailing" },
  field: { lengthYards: FULL_FIELD_YARDS, narrowerMm: 0 },
  // Its figures are weighed at an event's inspection, and not at the table.
  weight: { mostGrams: 0 },
  passing: { with: "either", automatic: true },
  kicking: { longestYards: 63, automaticYards: 0 },
  "play-clock": { offenseSeconds: 60, defenseSeconds: 90, throwSeconds: 10 },
  strict: { formations: true, audibles: true, quarterback: true, dropback: true },
  returns: { kickoffs: true, punts: false, puntYards: 40, fairCatch: false },
  stops: { count: 1, pivots: 0 },
  "broken-tackles": { perPlay: 0 },
  fumbles: { onFall: false, onTackle: false, advance: false },
};

const isOpen = (house: House): house is OpenSettings => "periods" in house;

export const leagueRulesOf = (house: House): LeagueRules => (isOpen(house) ? house : AS_BUZZBALL);
