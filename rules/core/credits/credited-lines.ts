import type { Game } from "../game.js";
import type { PlayReport } from "../play-by-play.js";
import { playCreditsOf, type Credit } from "./credits.js";
import { inNumbers } from "./number-words.js";

/** A line of the play-by-play, with its players if it has a role on a side with a roster. */
export interface CreditedReport extends PlayReport {
  readonly credits?: readonly Credit[];
  /** The play in words that name the credited players by number. */
  readonly named?: string;
}

export function withCredits<Report extends PlayReport>(
  game: Pick<Game, "rosters" | "sheet" | "field">,
  reports: readonly Report[],
): (Report & CreditedReport)[] {
  return reports.map((report) => {
    const entry = game.sheet[report.line - 1];
    const credits = playCreditsOf(game, entry);
    if (entry.play === null || credits.length === 0) return report;
    const named = inNumbers({ ...entry.play, spot: entry.play.toYards, players: credits }, game.field);
    return { ...report, credits, ...(named !== null && { named }) };
  });
}
