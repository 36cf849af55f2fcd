/** What a command would change beyond its own subject, to be shown before it is done. */
import { BRACKET_STAGES, type BracketStage, type TournamentFact } from "./facts.js";
import { applyWithWalkovers } from "./results.js";
import { seedsOf } from "./seeding.js";
import { areSameSides, isSameResult, known, type TournamentMatch, type Tournament } from "./tournament.js";
import { labelOf, slotName, pairingInWords, resultInWords } from "./words.js";

function changesIn(before: Tournament, old: TournamentMatch, after: Tournament): string[] {
  const now = after.matches.get(old.id);
  const isSamePair = now !== undefined && areSameSides(old.sides, now.sides);
  const changes: string[] = [];
  if (now === undefined && old.stage === "prelim")
    changes.push(`${old.result?.how === "bye" ? resultInWords(before, old) : pairingInWords(before, old)} is dropped`);
  // A winner who advances into an empty slot is not worth reporting.
  if (now !== undefined && old.sides.some((side, end) => side !== null && side !== now.sides[end]))
    changes.push(
      now.sides.every((side) => side === null) ? "it loses its coaches" : `it becomes ${pairingInWords(after, now)}`,
    );
  if (old.result !== null && old.result.how !== "bye" && !(isSamePair && isSameResult(old.result, now.result)))
    changes.push(`${resultInWords(before, old)} no longer counts`);
  if (now?.result && now.result.how !== "bye" && !(isSamePair && isSameResult(old.result, now.result)))
    changes.push(`the result is ${resultInWords(after, now)}`);
  if (old.ticket !== null && old.ticket !== now?.ticket)
    changes.push(`it is taken off table ${known(before.tickets, old.ticket).table}`);
  return changes.length === 0 ? [] : [`${labelOf(before, old)}: ${changes.join("; ")}.`];
}

/** The bracket is never drawn again automatically, since games may have been played in it. */
function reseedingCautions(before: Tournament, after: Tournament, stage: BracketStage): string[] {
  if (before.seeds[stage].length === 0 || before.seeds[stage].join() !== after.seeds[stage].join()) return [];
  const [was, now] = [seedsOf(before, stage), seedsOf(after, stage)];
  if (was.length !== now.length) return [];
  const moved = now.flatMap((coach, at) => (was[at] === coach ? [] : `${slotName(after, coach)} ${at + 1}`));
  const seeds = stage === "custom" ? "Custom Division seeds" : "seeds";
  return moved.length === 0
    ? []
    : [`These ${seeds} would now differ: ${moved.join(", ")}. The bracket stays unless it is drawn again.`];
}

/** These facts can change a game that is not their own subject, or one that is over or at a table. */
const FAR_REACHING: readonly TournamentFact["type"][] = [
  "decided",
  "cleared",
  "seeded",
  "sent",
  "recalled",
  "left",
  "warned",
  "settings-changed",
];

export function effectsOf(event: Tournament, facts: readonly TournamentFact[]): string[] {
  if (!facts.some(({ type }) => FAR_REACHING.includes(type))) return [];
  const after = structuredClone(event);
  applyWithWalkovers(after, facts);
  return [
    ...[...event.matches.values()].flatMap((old) => changesIn(event, old, after)),
    ...BRACKET_STAGES.flatMap((stage) => reseedingCautions(event, after, stage)),
  ];
}
