/** Which heat is under review, and who runs next. */
import { questionStandingOf } from "../../rules/core/plef.js";
import type { Contest, ContestEntrant, Heat } from "./contest.js";
import { marksOf } from "./marks.js";

/** No heat is run while another is under review, so there is one at most. */
export const heatUnderReview = ({ heats }: Contest): Heat | null =>
  heats.find(({ settlement }) => settlement === null) ?? null;

/** plef.dispute. A heat that has been reopened is in dispute from the start. */
export const isHeatDisputed = ({ version, answers }: Heat): boolean =>
  version > 1 || questionStandingOf(answers) === "disputed";

/** The entrants who still have to run. Those with the fewest marks come first. */
function entrantsDue({ entrants, heats, form }: Contest): { entrant: ContestEntrant; marks: number }[] {
  return entrants
    .map((entrant) => ({ entrant, marks: marksOf(heats, entrant.id).length }))
    .filter(({ entrant, marks }) => !entrant.isWithdrawn && marks < form.tries)
    .sort((a, b) => a.marks - b.marks);
}

export interface NextHeat {
  /** The bench's run carries this id. */
  readonly id: string;
  readonly number: number;
  /** The entrants, in the order of their lanes. */
  readonly entrants: readonly ContestEntrant[];
}

/** Everyone has one try before anyone has another. The heats of a round are alike in size, and lanes change each round. */
export function nextHeatOf(contest: Contest): NextHeat | null {
  const due = entrantsDue(contest);
  if (due.length === 0 || heatUnderReview(contest) !== null) return null;
  const round = due.filter(({ marks }) => marks === due[0].marks).map(({ entrant }) => entrant);
  const heatsLeft = Math.ceil(round.length / (contest.form.kind === "fastest" ? contest.form.lanes : 1));
  const entrants = round.slice(0, Math.ceil(round.length / heatsLeft));
  const shift = due[0].marks % entrants.length;
  const number = contest.heats.length + 1;
  return { id: `${contest.id}-${number}`, number, entrants: [...entrants.slice(shift), ...entrants.slice(0, shift)] };
}

export const isContestOver = (contest: Contest): boolean =>
  contest.heats.length > 0 && heatUnderReview(contest) === null && entrantsDue(contest).length === 0;
