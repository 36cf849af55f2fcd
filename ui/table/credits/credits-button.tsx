import type { ReactNode } from "react";
import { gameFilePath, JSON_FILE, type GameReport } from "../../../controller/messages/game-report.js";
import { mayCredit } from "../../../rules/core/credits/crediting.js";
import type { CreditedReport } from "../../../rules/core/credits/credited-lines.js";
import { hasRoster } from "../../../rules/core/rosters.js";
import { useJson } from "../../shared/client/use-json.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Loading } from "../../shared/loading.js";
import type { TableProps } from "../client/table-props.js";
import { CreditRow } from "./credit-row.js";

function CreditedPlay({ report, ...table }: TableProps & { readonly report: CreditedReport }): ReactNode {
  const { line, summary, named, credits = [] } = report;
  const own = credits.filter(({ coach }) => mayCredit(table.seats, coach));
  if (own.length === 0) return null;
  const asked = own.filter(({ isAsked }) => isAsked).length;
  return (
    <details className="credited-play" name="credited-play">
      <summary>
        {summary} <b>{named}</b> {asked > 0 && <em>{asked} to name</em>}
      </summary>
      {own.map((credit) => (
        <CreditRow key={credit.role} {...table} line={line} credit={credit} />
      ))}
    </details>
  );
}

/** The table's state holds only the latest lines, so the lines come from the game's report. */
function CreditedPlays(table: TableProps): ReactNode {
  const { game, creditsGiven, playByPlay } = table.state;
  const revision = JSON.stringify([creditsGiven, playByPlay.at(-1)]);
  const { value, fault } = useJson<GameReport>(gameFilePath(game.id, JSON_FILE), { revision });
  if (value === null) return <Loading fault={fault}>Fetching the plays…</Loading>;
  const plays = value.lines.filter(({ credits }) => credits !== undefined).toReversed();
  return (
    <>
      <p className="quiet">
        {plays.length === 0 ? "No player has figured in a play yet." : "Open a play to name or correct its players."}
      </p>
      {plays.map((report) => (
        <CreditedPlay key={report.line} {...table} report={report} />
      ))}
    </>
  );
}

/** Lists the game's plays, so that any credit can be given late or corrected. */
export function CreditsButton(table: TableProps): ReactNode {
  if (!hasRoster(table.state.game)) return null;
  return <DialogButton label="Credit players">{() => <CreditedPlays {...table} />}</DialogButton>;
}
