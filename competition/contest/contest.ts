/** A fastest-player or strongest-player contest, as a fold over its facts. */
import type { Answer, Answers } from "../../rules/core/plef.js";
import type { Coach } from "../../rules/core/seats.js";

export const CONTEST_KINDS = ["fastest", "strongest"] as const;

export type ContestKind = (typeof CONTEST_KINDS)[number];

export interface ContestForm {
  readonly kind: ContestKind;
  /** How long the motor runs in each heat. */
  readonly seconds: number;
  /** Each entrant's total is the sum of this many marks. */
  readonly tries: number;
  /** The most entrants in one heat of a fastest-player contest. A push has one. */
  readonly lanes: number;
  /** The base that every entrant of a strongest-player contest pushes. */
  readonly opponent: string;
}

/** The forms in which the MFCA awards its medals. */
export const USUAL_FORMS: Readonly<Record<ContestKind, ContestForm>> = {
  fastest: { kind: "fastest", seconds: 2, tries: 1, lanes: 6, opponent: "7 g base" },
  strongest: { kind: "strongest", seconds: 10, tries: 2, lanes: 1, opponent: "7 g base" },
};

export interface ContestEntrant {
  /** Entrants count from 1, in the order of their entry. */
  readonly id: number;
  readonly name: string;
  readonly isWithdrawn: boolean;
}

/** What the camera made of one entrant in one heat. */
export interface HeatLane {
  readonly entrant: number;
  /** The lane's place in the bench's run. */
  readonly lane: number;
  /** The truth is within `uncertaintyMm` of `mm`. This is null if the run had a flaw. */
  readonly measured: { readonly mm: number; readonly uncertaintyMm: number } | null;
  readonly flaws: readonly string[];
}

/** The camera's measurement stands, or the entrant runs again, or a ruler gave this many eighths of an inch. */
export type LaneRuling = "camera" | "rerun" | number;

interface HeatSettlement {
  readonly by: "coaches" | "referee" | "bystander";
  readonly bystander?: string;
  /** There is one for each of the heat's lanes. */
  readonly rulings: readonly LaneRuling[];
}

export interface Heat {
  /** Heats count from 1. */
  readonly number: number;
  /** This rises each time that the heat is reopened, so that an answer to an earlier review is refused. */
  readonly version: number;
  /** The id of the bench's run. */
  readonly run: string;
  readonly lanes: readonly HeatLane[];
  readonly answers: Answers;
  readonly settlement: HeatSettlement | null;
}

export interface Contest {
  readonly id: string;
  readonly name: string;
  readonly form: ContestForm;
  readonly entrants: readonly ContestEntrant[];
  readonly heats: readonly Heat[];
}

/** `bench.db` holds these, so a change to them needs a migration. */
export type ContestFact = { readonly contest: string } & (
  | { readonly type: "opened"; readonly name: string; readonly form: ContestForm }
  | { readonly type: "removed" }
  | { readonly type: "entered"; readonly names: readonly string[] }
  | { readonly type: "entrant-changed"; readonly entrant: ContestEntrant }
  | { readonly type: "measured"; readonly run: string; readonly lanes: readonly HeatLane[] }
  | { readonly type: "answered"; readonly heat: number; readonly coach: Coach; readonly answer: Answer }
  | { readonly type: "settled"; readonly heat: number; readonly settlement: HeatSettlement }
  | { readonly type: "reopened"; readonly heat: number }
);

function changed(contest: Contest, fact: Exclude<ContestFact, { type: "opened" | "removed" }>): Contest {
  const { entrants, heats } = contest;
  const withHeat = (number: number, change: (heat: Heat) => Partial<Heat>): Contest => ({
    ...contest,
    heats: heats.with(number - 1, { ...heats[number - 1], ...change(heats[number - 1]) }),
  });
  switch (fact.type) {
    case "entered": {
      const added = fact.names.map((name, index) => ({ id: entrants.length + index + 1, name, isWithdrawn: false }));
      return { ...contest, entrants: [...entrants, ...added] };
    }
    case "entrant-changed":
      return { ...contest, entrants: entrants.with(fact.entrant.id - 1, fact.entrant) };
    case "measured": {
      const { run, lanes } = fact;
      const heat = { number: heats.length + 1, version: 1, run, lanes, answers: {}, settlement: null };
      return { ...contest, heats: [...heats, heat] };
    }
    case "answered":
      return withHeat(fact.heat, ({ answers }) => ({ answers: { ...answers, [fact.coach]: fact.answer } }));
    case "settled":
      return withHeat(fact.heat, () => ({ settlement: fact.settlement }));
    case "reopened":
      return withHeat(fact.heat, ({ version }) => ({ version: version + 1, answers: {}, settlement: null }));
  }
}

/** The contests are in the order in which they were opened. */
export function applyContestFact(contests: readonly Contest[], fact: ContestFact): Contest[] {
  if (fact.type === "opened")
    return [...contests, { id: fact.contest, name: fact.name, form: fact.form, entrants: [], heats: [] }];
  if (fact.type === "removed") return contests.filter(({ id }) => id !== fact.contest);
  return contests.map((contest) => (contest.id === fact.contest ? changed(contest, fact) : contest));
}
