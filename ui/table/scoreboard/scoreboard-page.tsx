import type { ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import { FieldView } from "../field/field-view.js";
import { Clocks } from "../layout/clocks.js";
import { usePeriodCount } from "../layout/use-wall-clock.js";
import { Wordmark } from "../../shared/wordmark.js";
import { useSignal } from "../../shared/client/signal.js";
import { PageLoading } from "../../shared/loading.js";
import type { TableClient } from "../client/table-client.js";
import type { TableProps } from "../client/table-props.js";
import { FittedText } from "../spectators/fitted-text.js";
import { newsOf } from "../spectators/news.js";
import { ReviewPicture } from "../spectators/review-picture.js";
import { RigLabels } from "../spectators/rig-labels.js";
import { TeamScore } from "../spectators/side.js";
import { HeadingArrow } from "./heading-arrow.js";

function Situation(table: TableProps & { readonly isStale: boolean }): ReactNode {
  const { game, view } = table.state;
  const { period, situation, ballOn } = view.scoreboard;
  const count = usePeriodCount(table);
  return (
    <section className="situation" aria-label="The situation">
      {situation !== null && <FittedText className="period" text={count === null ? period : `${period} · ${count}`} />}
      <FittedText className="down" text={situation ?? period} />
      {ballOn !== null && <p className="ball-on">Ball on {ballOn}</p>}
      {!table.isStale && (game.running ? <p className="in-play">Ball in play</p> : <Clocks {...table} />)}
    </section>
  );
}

/** An alarm about the motor replaces the news, and is shown in the colors of an outage. */
function liveNewsOf(state: TableState): { readonly kind: string; readonly caption: string; readonly text: string } {
  const { alarm } = state.switch;
  return alarm === null ? newsOf(state) : { kind: "stale", caption: "Alarm", text: alarm.message };
}

/** The game, to be read from across a hall. */
export function ScoreboardPage({ client }: { readonly client: TableClient }): ReactNode {
  const state = useSignal(client.state);
  const outage = useSignal(client.outage);
  const news =
    outage === null && state !== null ? liveNewsOf(state) : { kind: "stale", caption: "Not live", text: outage };
  return (
    <main className="scoreboard" data-stale={outage !== null}>
      <header>
        <Wordmark leadsHome={false} />
        {state !== null && <RigLabels rig={state.rig} />}
      </header>
      {state === null && <PageLoading />}
      {state !== null && (
        <>
          <TeamScore state={state} coach="home" />
          <TeamScore state={state} coach="visitor" />
          <FieldView client={client} state={state}>
            {!state.rig.hasCamera && <HeadingArrow state={state} />}
          </FieldView>
          {outage === null && <ReviewPicture state={state} />}
          <Situation client={client} state={state} seats={[]} isStale={outage !== null} />
        </>
      )}
      <div className="news" data-kind={news.kind} role="status">
        <FittedText className="news-caption" text={news.caption} />
        <FittedText className="news-text" text={news.text ?? ""} />
      </div>
    </main>
  );
}
