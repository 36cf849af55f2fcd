import { useEffect, useState, type ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import { useSignal } from "../../shared/client/signal.js";
import { PageLoading } from "../../shared/loading.js";
import type { TableClient } from "../client/table-client.js";
import type { TableProps } from "../client/table-props.js";
import { usePeriodCount } from "../layout/use-wall-clock.js";
import { FittedText } from "../spectators/fitted-text.js";
import { newsOf } from "../spectators/news.js";
import { ReviewPicture } from "../spectators/review-picture.js";
import { RigLabels } from "../spectators/rig-labels.js";
import { TeamScore } from "../spectators/side.js";

/** The last play is shown long enough to be read twice, and is then hidden so that it does not cover the picture. */
const LAST_PLAY_MS = 10_000;

function Tab({ kind, caption, text }: Readonly<Record<"kind" | "caption" | "text", string>>): ReactNode {
  return (
    <p className="tab" data-kind={kind}>
      <b>{caption}</b> <span>{text}</span>
    </p>
  );
}

function NewsTab({ state }: { readonly state: TableState }): ReactNode {
  const news = newsOf(state);
  const latest = `${state.game.id} ${state.playByPlay.at(-1)?.line ?? 0}`;
  const [expired, setExpired] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(latest), LAST_PLAY_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const isOld = news.kind === "last-play" && (expired === latest || state.game.running);
  return news.kind !== "waiting" && !isOld && <Tab {...news} />;
}

function Bug({ client, state }: Pick<TableProps, "client" | "state">): ReactNode {
  const { period, situation, ballOn } = state.view.scoreboard;
  const count = usePeriodCount({ client, state });
  return (
    <div className="overlay-bug" role="group" aria-label="The score">
      <TeamScore state={state} coach="home" />
      <TeamScore state={state} coach="visitor" />
      <div className="cell">
        <FittedText className="cell-main" text={period} />
        {count !== null && <small>{count}</small>}
      </div>
      {situation !== null && (
        <div className="cell cell-down">
          <FittedText className="cell-main" text={situation} />
          {ballOn !== null && <small>{ballOn}</small>}
        </div>
      )}
    </div>
  );
}

/** A score bug on a transparent page, to lay over a stream's picture. */
export function OverlayPage({ client }: { readonly client: TableClient }): ReactNode {
  const state = useSignal(client.state);
  const outage = useSignal(client.outage);
  return (
    <main className="overlay" data-stale={outage !== null}>
      <h1 className="unseen">Score overlay</h1>
      {outage === null && state !== null && <ReviewPicture state={state} />}
      <div className="tabs" role="status">
        {outage !== null && <Tab kind="stale" caption="Not live" text={outage} />}
        {outage === null && state !== null && <NewsTab state={state} />}
        {state !== null && <RigLabels rig={state.rig} />}
      </div>
      {state === null ? <PageLoading /> : <Bug client={client} state={state} />}
    </main>
  );
}
