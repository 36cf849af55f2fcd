/** Decides which players of a saved roster are the team's earlier ones, so that their seasons add up. */
import { nameKey } from "../../../competition/names.js";
import type { RosterPlayer } from "../../../rules/core/rosters.js";
import type { PlayerEntry } from "../../messages/teams.js";

type Likeness = (entry: PlayerEntry, known: RosterPlayer) => boolean;

const hasSameName: Likeness = (entry, known) => nameKey(entry.name) === nameKey(known.name);

/** The surest comes first. Another name on an old number is another player, who does not inherit its figures. */
const LIKENESSES: readonly Likeness[] = [
  (entry, known) => entry.id === known.id,
  (entry, known) => entry.number === known.number && hasSameName(entry, known),
  (entry, known) => entry.name !== "" && hasSameName(entry, known),
  (entry, known) => entry.number === known.number && (entry.name === "" || known.name === ""),
];

/** `known` is everyone who has been on the team. A match counts only if neither of the two has another like it. */
export function withPlayerIds(
  entries: readonly PlayerEntry[],
  known: readonly RosterPlayer[],
  newId: () => string,
): RosterPlayer[] {
  const ids = new Map<PlayerEntry, string>();
  const free = new Set(known);
  for (const isLike of LIKENESSES) {
    const pairs = entries
      .filter((entry) => !ids.has(entry))
      .flatMap((entry) => [...free].filter((player) => isLike(entry, player)).map((player) => ({ entry, player })));
    for (const pair of pairs) {
      if (pairs.some((other) => other !== pair && (other.entry === pair.entry || other.player === pair.player)))
        continue;
      ids.set(pair.entry, pair.player.id);
      free.delete(pair.player);
    }
  }
  return entries.map((entry) => {
    const { number, name, positions } = entry;
    return { id: ids.get(entry) ?? newId(), number, name, positions };
  });
}
