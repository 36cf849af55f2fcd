import type { ReactNode } from "react";
import { isUnplayed, type SeasonFixture, type SeasonReport } from "../../../controller/messages/season-report.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { Panel } from "../../shared/panel.js";
import { TeamBadge } from "./team-badge.js";
import type { TeamsProps } from "./teams-props.js";

interface ScheduleProps extends TeamsProps {
  readonly season: string;
  readonly report: SeasonReport;
}

const STATUS_WORDS = { live: "Live", left: "Unfinished", final: "Final" } as const;

/** Starts a fixture and goes to the table. It asks first only if a game that is under way would be left. */
async function play({ state, change, season }: ScheduleProps, { number }: SeasonFixture): Promise<void> {
  const isUnderWay = state.undo !== null && state.view.scoreboard.result === null;
  if (isUnderWay && !confirm("The game on the table is not over, and cannot be resumed. Leave it?")) return;
  if (await change({ type: "play", game: state.game.id, season, fixture: number }))
    location.assign(`/${location.hash}`);
}

/** The season's game on the table, or else the next to be played, or else the team that has finished first. */
export function NextFixture(props: ScheduleProps): ReactNode {
  const { fixtures, standings } = props.report;
  const live = fixtures.find(({ game }) => game?.status === "live");
  const shown = live ?? fixtures.find(isUnplayed);
  if (shown === undefined)
    return (
      <p className="champion">
        <span>First place</span> <bdi>{standings[0].team.name}</bdi>
      </p>
    );
  return (
    <section className="card next-fixture" aria-label="The next game">
      <p className="caption">
        {live === undefined ? "Next" : "On the table"} · Game {shown.number} of {fixtures.length}
      </p>
      <h2>
        <TeamBadge team={shown.visitor} /> <small>at</small> <TeamBadge team={shown.home} />
      </h2>
      {live === undefined && props.client.hasLink && (
        <button className="primary" onClick={() => void play(props, shown)}>
          Play this game
        </button>
      )}
    </section>
  );
}

function FixtureRow({ fixture, ...props }: ScheduleProps & { readonly fixture: SeasonFixture }): ReactNode {
  const { home, visitor, game } = fixture;
  return (
    <li>
      <span className="who">
        <span>
          <bdi>{visitor.name}</bdi> {game?.score.visitor} <span className="quiet">at</span> <bdi>{home.name}</bdi>{" "}
          {game?.score.home}
        </span>
      </span>
      {game !== null && (
        <a className="button" href={`/game.html?game=${encodeURIComponent(game.id)}`}>
          {STATUS_WORDS[game.status]}
        </a>
      )}
      {isUnplayed(fixture) && props.client.hasLink && (
        <button aria-label={`Play ${visitor.name} at ${home.name}`} onClick={() => void play(props, fixture)}>
          Play
        </button>
      )}
    </li>
  );
}

/** One round at a time, beginning with the first that is not over. */
export function SeasonSchedule(props: ScheduleProps): ReactNode {
  const { fixtures } = props.report;
  const rounds = fixtures[fixtures.length - 1].round;
  const open = fixtures.find(({ game }) => game?.status !== "final")?.round ?? rounds;
  const [round, setRound] = useDraftState(`round of ${props.season}`, open);
  return (
    <Panel
      title="Schedule"
      level={2}
      aside={
        <select aria-label="Round" value={round} onChange={({ target }) => setRound(Number(target.value))}>
          {Array.from({ length: rounds }, (_, index) => (
            <option key={index} value={index + 1}>
              Round {index + 1} of {rounds}
            </option>
          ))}
        </select>
      }
    >
      <ol className="rows">
        {fixtures
          .filter((fixture) => fixture.round === round)
          .map((fixture) => (
            <FixtureRow key={fixture.number} {...props} fixture={fixture} />
          ))}
      </ol>
    </Panel>
  );
}
