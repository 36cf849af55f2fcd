import type { ReactNode } from "react";
import { seasonOfMatch } from "../../competition/league/season.js";
import { inDollars } from "../../competition/league/ledger.js";
import { COMMISSIONER } from "../../controller/messages/league.js";
import { Wordmark } from "../shared/wordmark.js";
import { Notices } from "../shared/client/notices.js";
import { useSignal } from "../shared/client/signal.js";
import { Loading, PageLoading } from "../shared/loading.js";
import { Commissioner } from "./commissioner.js";
import type { LeagueClient } from "./league-client.js";
import { ownerIn, type LeagueProps, type OwnerProps } from "./league-props.js";
import { MatchPage } from "./match/match-page.js";
import { CatchingUp } from "./parts/catching-up.js";
import { PageLink } from "./parts/page-link.js";
import { TeamName } from "./parts/team-name.js";
import { SeasonPage } from "./season/season-page.js";
import { Money } from "./team/money.js";
import { PlaybookPage } from "./team/playbook.js";
import { TeamRoster } from "./team/roster.js";
import { Trades } from "./team/trades.js";
import { useSeason } from "./use-season.js";
import { AthletesPage } from "./athletes/athletes-page.js";

const OWNERS_PAGES: Readonly<Record<string, (props: OwnerProps) => ReactNode>> = {
  workshop: AthletesPage,
  roster: TeamRoster,
  playbook: PlaybookPage,
  trades: Trades,
  money: Money,
};

function Pages({ client, league }: LeagueProps): ReactNode {
  const asked = new URLSearchParams(useSignal(client.query));
  const { own, seat } = league;
  const me = own && { ...ownerIn(league, own.id), ...own };
  const names = [
    "league",
    ...(me === null ? [] : Object.keys(OWNERS_PAGES)),
    ...(seat === COMMISSIONER ? [COMMISSIONER] : []),
  ];
  const matchId = asked.get("match") ?? "";
  const season = useSeason(league, seasonOfMatch(matchId));
  const match = season.value?.matches.find(({ id }) => id === matchId);
  const first = seat === COMMISSIONER && league.seasons.length === 0 ? COMMISSIONER : "league";
  const shown = match === undefined ? (names.find((name) => asked.has(name)) ?? first) : null;
  const page = (): ReactNode => {
    if (season.value === null) return <Loading fault={season.fault}>Fetching the match…</Loading>;
    if (match !== undefined) return <MatchPage key={match.id} client={client} league={league} match={match} />;
    if (shown === COMMISSIONER) return <Commissioner client={client} league={league} />;
    if (me === null || shown === null || shown === "league") return <SeasonPage client={client} league={league} />;
    const Page = OWNERS_PAGES[shown];
    return <Page client={client} league={league} me={me} />;
  };
  const offers = me?.trades.filter(({ to }) => to === me.id).length ?? 0;
  return (
    <>
      <header className="desk-masthead masthead">
        <Wordmark />
        <h2>Five-a-side</h2>
        <span className="tag tag-label">Simulated</span>
        {me !== null && (
          <p className="purse">
            <TeamName team={me} /> <output aria-label="Your play money">{inDollars(me.dollars)}</output>
          </p>
        )}
        <nav className="buttons league-tabs">
          {names.map((name) => (
            <PageLink
              key={name}
              client={client}
              to={`?${name}`}
              className="button"
              aria-current={name === shown && "page"}
            >
              {name}
              {name === "trades" && offers > 0 && `: ${offers}`}
            </PageLink>
          ))}
        </nav>
      </header>
      {seat === null && client.token !== "" && (
        <p className="card attention lost-link" role="alert">
          This link is incomplete or has been replaced, so you can only watch. Ask the commissioner for a new one.
        </p>
      )}
      <CatchingUp progress={league.progress} />
      <main>{page()}</main>
    </>
  );
}

export function LeaguePage({ client }: { readonly client: LeagueClient }): ReactNode {
  const [state, seat] = [useSignal(client.state), useSignal(client.seat)];
  const [outage, notice] = [useSignal(client.outage), useSignal(client.notice)];
  const league = state && seat && { ...state, ...seat };
  return (
    <>
      <Notices client={client} error={league?.trouble}>
        {notice !== null && <p data-done>{notice}</p>}
      </Notices>
      <div className="desk league" data-stale={outage !== null}>
        {league !== null && <Pages client={client} league={league} />}
      </div>
      {league === null && <PageLoading />}
    </>
  );
}
