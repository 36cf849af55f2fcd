import { useState, type ReactNode } from "react";
import { dueMsOf } from "../../../competition/league/match-day.js";
import type { ShownLeagueMatch } from "../../../competition/league/overview.js";
import { COMMISSIONER } from "../../../controller/messages/league.js";
import { useSignal } from "../../shared/client/signal.js";
import { Gradually, LONG_LIST } from "../../shared/gradually.js";
import { Loading } from "../../shared/loading.js";
import { Panel } from "../../shared/panel.js";
import { ownerIn, seasonCountOf, type LeagueProps } from "../league-props.js";
import { Select } from "../parts/inputs.js";
import { Squad } from "../parts/squad.js";
import { timeName } from "../parts/countdown.js";
import { useSeason } from "../use-season.js";
import { MatchCard } from "./match-card.js";
import { SeasonStandings } from "./standings.js";

/** Lets the commissioner lock or kick off the next match day early. */
function Hurry({ client, league }: LeagueProps): ReactNode {
  const next = league.matches.find(({ id }) => id === league.next);
  const nowMs = useSignal(client.pulse);
  if (
    league.seat !== COMMISSIONER ||
    (next !== undefined && dueMsOf(next) <= nowMs) ||
    (next?.stage !== "scheduled" && next?.stage !== "locked")
  )
    return null;
  const { id, stage, dayName } = next;
  return (
    <div className="buttons">
      <button className="primary" onClick={() => void client.ask({ type: "hurry", match: id, stage })}>
        {stage === "scheduled" ? "Lock now" : "Kick off now"}
      </button>
      <p className="quiet">
        {dayName} {stage === "scheduled" ? "locks" : "kicks off"} by itself when its time comes.
      </p>
    </div>
  );
}

/** Groups matches by day. The last finished day comes first, then the coming days, then the older days, latest first. */
function daysOf(matches: readonly ShownLeagueMatch[]): ShownLeagueMatch[][] {
  const days = [...new Set(matches.map(({ day }) => day))].map((day) => matches.filter((match) => match.day === day));
  const past = days.filter((day) => day.every(({ stage }) => stage === "published")).reverse();
  const coming = days.filter((day) => !past.includes(day));
  return [...past.slice(0, 1), ...coming, ...past.slice(1)];
}

export function SeasonPage(props: LeagueProps): ReactNode {
  const { league } = props;
  const [chosen, setChosen] = useState<string | null>(null);
  const count = seasonCountOf(league);
  const { value, fault } = useSeason(league, Number(chosen ?? count));
  const { seasons, matches } = value ?? league;
  const season = seasons.at(0);
  if (season === undefined)
    return (
      <>
        <p className="card">
          The commissioner has not started the season yet.
          {league.own !== null && " Your team is ready to play, and yours to change in the workshop."}
        </p>
        {league.owners.map((owner) => (
          <Squad key={owner.id} owner={owner} />
        ))}
      </>
    );
  return (
    <>
      {season.champion !== null && (
        <p className="champion">
          <span>{season.finalName} champions</span> <bdi>{ownerIn(league, season.champion).name}</bdi>
        </p>
      )}
      {value === null && <Loading fault={fault}>Fetching the season…</Loading>}
      <Hurry {...props} />
      <div className="columns">
        <div className="stack" data-long={matches.length > LONG_LIST}>
          <Gradually key={season.number} step={8}>
            {daysOf(matches).map((day) => (
              <Panel
                key={day[0].day}
                title={day[0].dayName}
                aside={<span className="caption">{timeName(day[0].kickoffMs)}</span>}
              >
                <div className="match-cards">
                  {day.map((match) => (
                    <MatchCard key={match.id} {...props} match={match} />
                  ))}
                </div>
              </Panel>
            ))}
          </Gradually>
        </div>
        <div className="stack standings-column">
          <SeasonStandings league={league} season={season} />
          {count > 1 && (
            <Select
              label="Season"
              value={chosen ?? String(count)}
              options={Array.from({ length: count }, (_, at) => String(at + 1))}
              onChange={setChosen}
            />
          )}
        </div>
      </div>
    </>
  );
}
