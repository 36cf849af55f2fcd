import type { ReactNode } from "react";
import { BRACKET_STAGES } from "../../../competition/tournament/facts.js";
import type { DeskProps } from "../client/desk-props.js";
import { BracketPanels, sectionsIn } from "../parts/bracket.js";
import { Champions } from "../parts/champion.js";
import { EventDownloads } from "../parts/downloads.js";
import { LONG_LIST } from "../../shared/gradually.js";
import { Panel } from "../../shared/panel.js";
import { Prelims } from "../parts/prelims.js";
import { EventStandings } from "../parts/standings.js";

/** The whole event, to read or to print. An unplayed game's boxes are left empty, to be filled in by hand. */
export function Results({ event }: DeskProps): ReactNode {
  return (
    <main data-long={event.coaches.length > LONG_LIST}>
      <nav className="buttons">
        <button className="primary" onClick={() => print()}>
          Print
        </button>
        <EventDownloads number={event.number} />
      </nav>
      <Champions event={event} />
      {event.matches.length === 0 && <p className="card">No game has been drawn yet.</p>}
      <BracketPanels
        event={event}
        sections={BRACKET_STAGES.flatMap((stage) => sectionsIn(event, stage).sort((a, b) => b.round - a.round))}
        className="own-page"
      />
      {event.prelimRounds > 0 && (
        <Panel title="Standings after the prelims">
          <EventStandings event={event} />
        </Panel>
      )}
      <Prelims event={event} />
    </main>
  );
}
