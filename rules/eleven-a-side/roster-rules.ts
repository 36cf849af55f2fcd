/** What BuzzBall asks of a whole roster. A player with no position is taken to play wherever he may. */
import { DEFENDERS, POSITIONS } from "../core/positions.js";
import type { RosterPlayer } from "../core/rosters.js";

const LINEMEN: readonly string[] = POSITIONS.offensiveLine;
const BACKS_AND_RECEIVERS: readonly string[] = [...POSITIONS.quarterbacks, ...POSITIONS.backs, ...POSITIONS.receivers];

const FIGURES = { fewest: 22, most: 34 };
const FIGURES_A_UNIT = { fewest: 11, most: 23 };
const MOST_TTQBS = 5;

const isLinemanNumber = (number: string): boolean => /^[5679]\d$/.test(number);

/** roster.numbers */
function numberFaultOf({ number, positions }: RosterPlayer): string[] {
  return positions.flatMap((position) => {
    const start = `Number ${number} cannot play ${position}`;
    if (BACKS_AND_RECEIVERS.includes(position) && isLinemanNumber(number))
      return `${start}, since backs and receivers wear 00, 0 to 49 or 80 to 89.`;
    // "OL" does not say which lineman he is, so he may be the center.
    const isCenter = number === "00" && ["C", "OL"].includes(position);
    return LINEMEN.includes(position) && !isLinemanNumber(number) && !isCenter
      ? `${start}, since linemen wear 50 to 79 or 90 to 99, and only a center may wear 00.`
      : [];
  });
}

/** roster.size. A player who only kicks may be one of the extra TTQBs. */
function sizeFaultsOf(players: readonly RosterPlayer[]): string[] {
  const countOnly = (unit: readonly string[]): number =>
    players.filter(({ positions }) => positions.length > 0 && positions.every((each) => unit.includes(each))).length;
  const { length } = players;
  if (length < FIGURES.fewest || length - Math.min(countOnly(POSITIONS.kickers), MOST_TTQBS) > FIGURES.most)
    return [`A team has from ${FIGURES.fewest} to ${FIGURES.most} figures, and this roster has ${length}.`];
  const [offense, defense] = [countOnly([...LINEMEN, ...BACKS_AND_RECEIVERS]), countOnly(DEFENDERS)];
  const unitFault = (unit: string, own: number, other: number): string[] => {
    const start = `The ${unit} has from ${FIGURES_A_UNIT.fewest} to ${FIGURES_A_UNIT.most} figures`;
    if (own > FIGURES_A_UNIT.most) return [`${start}, and this roster gives it ${own}.`];
    return length - other < FIGURES_A_UNIT.fewest ? [`${start}, and this roster leaves it ${length - other}.`] : [];
  };
  return [...unitFault("offense", offense, defense), ...unitFault("defense", defense, offense)];
}

export const rosterFaultsOf = (players: readonly RosterPlayer[]): string[] => [
  ...players.flatMap(numberFaultOf).map((fault) => `${fault} (roster.numbers)`),
  ...sizeFaultsOf(players).map((fault) => `${fault} (roster.size)`),
];
