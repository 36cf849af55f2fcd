import type { ReactNode } from "react";
import { useSignal } from "../../shared/client/signal.js";
import { nameIn, type DeskProps } from "../client/desk-props.js";
import { Bracket, gamesIn, sectionName, sectionsIn, type StageSection } from "../parts/bracket.js";
import { Champions } from "../parts/champion.js";
import { Panel } from "../../shared/panel.js";
import { EventStandings } from "../parts/standings.js";
import { TableCard } from "../parts/table-card.js";

/** A list that does not fit on the screen is shown one page at a time. */
const SECONDS_PER_PAGE = 10;
const PAGE_SIZES = { tables: 8, standings: 16, upNext: 4, line: 12 };

type Props = DeskProps & { readonly page: number };

function pageOf<T>(all: readonly T[], pageSize: number, page: number): readonly T[] {
  const from = pageSize * (page % Math.max(1, Math.ceil(all.length / pageSize)));
  return all.slice(from, from + pageSize);
}

function InspectionLine({ event, page }: Props): ReactNode {
  const line = event.coaches.filter(({ number }) => number !== null).sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const passed = event.coaches.filter(({ status }) => status === "passed").length;
  return (
    <Panel title="Inspection" aside={<span className="caption">{`${passed} of ${event.coaches.length} passed`}</span>}>
      {line.length === 0 && (
        <p className="quiet">{event.isCheckInOpen ? "Check in at the desk." : "Check-in has closed."}</p>
      )}
      <ol className="rows">
        {pageOf(line, PAGE_SIZES.line, page).map(({ id, name, number }) => (
          <li key={id}>
            <b className="number">{number}</b> <bdi className="who">{name}</bdi>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function BracketPage({
  client,
  event,
  page,
  sections,
}: Props & { readonly sections: readonly StageSection[] }): ReactNode {
  const tables = useSignal(client.tables);
  const last = sections[sections.length - 1];
  // An earlier section is shown only while it has an unplayed game that the last section does not show.
  const open = sections.filter((each) =>
    gamesIn(event, each)
      .flat()
      .some(({ round, result }) => result === null && round <= last.round - last.depth),
  );
  const section = open.at(page % open.length) ?? last;
  return (
    <Panel title={sectionName(event, section)}>
      <Bracket event={event} section={section} tables={tables} />
    </Panel>
  );
}

/** The part of the main division that is being played. */
function MainStage(props: Props): ReactNode {
  const { event, page } = props;
  if (event.bracketRounds > 0) return <BracketPage {...props} sections={sectionsIn(event, "bracket")} />;
  if (event.prelimRounds === 0) return <InspectionLine {...props} />;
  return (
    <Panel title="Standings">
      <EventStandings event={event} rows={pageOf(event.standings, PAGE_SIZES.standings, page)} />
    </Panel>
  );
}

/** Once the Custom Division is drawn, it has every other page. */
function CurrentStage(props: Props): ReactNode {
  const custom = sectionsIn(props.event, "custom");
  if (custom.length === 0) return <MainStage {...props} />;
  const own = { ...props, page: Math.floor(props.page / 2) };
  return props.page % 2 === 0 ? <MainStage {...own} /> : <BracketPage {...own} sections={custom} />;
}

export function Hall(desk: DeskProps): ReactNode {
  const { client, event } = desk;
  const page = Math.floor(useSignal(client.nowSeconds) / SECONDS_PER_PAGE);
  const playing = useSignal(client.tables).filter(({ match }) => match !== null);
  const upNext = event.upNext.slice(0, PAGE_SIZES.upNext).flatMap((id) => event.match(id) ?? []);
  return (
    <>
      <Champions event={event} />
      <main>
        <CurrentStage {...desk} page={page} />
        {playing.length + upNext.length > 0 && (
          <div className="live">
            <ul className="table-cards" aria-label="At the tables">
              {pageOf(playing, PAGE_SIZES.tables, page).map((table) => (
                <TableCard key={table.id} event={event} table={table} />
              ))}
            </ul>
            {upNext.length > 0 && (
              <Panel title="Up next">
                <ol className="up-next">
                  {upNext.map(({ id, sides }) => (
                    <li key={id}>
                      <bdi>{nameIn(event, sides[0])}</bdi> <span className="quiet">against</span>{" "}
                      <bdi>{nameIn(event, sides[1])}</bdi>
                    </li>
                  ))}
                </ol>
              </Panel>
            )}
          </div>
        )}
      </main>
    </>
  );
}
