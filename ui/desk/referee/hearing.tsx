import { useState, type ReactNode } from "react";
import type { RulingCommand } from "../../../controller/messages/desk-commands.js";
import { DESK_PATHS, type QueuedDispute } from "../../../controller/messages/desk-state.js";
import type { Dispute, SentCloseUp } from "../../../controller/messages/hall-wire.js";
import { clamp } from "../../../geometry/statistics.js";
import { yardLineName } from "../../../rules/core/scrimmage.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { useJson } from "../../shared/client/use-json.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { CitationSelect } from "../../evidence/citation-select.js";
import { CloseUpStepper } from "../../evidence/close-up-stepper.js";
import { MarginReadout } from "../../evidence/margin.js";
import type { DeskClient } from "../client/desk-client.js";
import type { DeskProps } from "../client/desk-props.js";

interface DisputeProps {
  readonly client: DeskClient;
  readonly table: number;
  readonly dispute: Dispute;
}

type Rule = (upheld: RulingCommand["upheld"]) => void;

function Pictures({
  client,
  table,
  dispute: { game, callId, limitsXMm },
  call,
}: DisputeProps & { readonly call: NonNullable<Dispute["call"]> }): ReactNode {
  const query = new URLSearchParams({ table: String(table), game, call: callId }).toString();
  const { value: frames } = useJson<SentCloseUp[]>(`${DESK_PATHS.closeUps}?${query}`, {
    authorization: client.authorization,
  });
  return <CloseUpStepper call={call} limitsXMm={limitsXMm} frames={frames} />;
}

function OtherRuling({
  dispute: { others, attacking, field },
  rule,
}: {
  readonly dispute: Dispute;
  readonly rule: Rule;
}): ReactNode {
  const [spot, setSpot] = useState(others.find(({ move }) => move.spot !== undefined)?.move.spot);
  const [leastYards, mostYards] = [-field.endZoneYards, field.lengthYards + field.endZoneYards];
  const nudge = (side: string, arrow: string, to: number): ReactNode => (
    <button
      data-repeats
      aria-label={`Spot: half a yard ${side}`}
      onClick={() => setSpot(clamp(to, leastYards, mostYards))}
    >
      {arrow}
    </button>
  );
  return (
    <>
      {spot !== undefined && (
        <fieldset className="choice stepper hearing-spot">
          <legend className="caption">Spot: {yardLineName(spot, attacking, field)}</legend>
          <div>
            {nudge("left", "‹", spot - 0.5)}
            <input
              type="range"
              aria-label="Spot"
              aria-valuetext={yardLineName(spot, attacking, field)}
              min={leastYards}
              max={mostYards}
              step={0.1}
              value={spot}
              onChange={({ target }) => setSpot(target.valueAsNumber)}
            />
            {nudge("right", "›", spot + 0.5)}
          </div>
        </fieldset>
      )}
      <div className="moves">
        {others.map(({ label, move }) => (
          <button key={label} onClick={() => rule(move.spot === undefined ? move : { ...move, spot })}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

function Evidence(props: DisputeProps): ReactNode {
  const { client, table, dispute } = props;
  const { game, callId, callVersion, teams, situation, claim, answers, call, rulings, replayUrl } = dispute;
  const [cites, cite] = useDraftState(`citation at ${game} ${callId}`, "");
  const rule: Rule = (upheld) =>
    void client.ask({ type: "rule", table, game, callId, callVersion, upheld, ...(cites !== "" && { cites }) });
  return (
    <>
      <h3 className="claim">{claim}?</h3>
      <p className="quiet">{`${teams.home} against ${teams.visitor}. ${situation}.`}</p>
      <p>{answers}</p>
      {call === null ? (
        <p className="quiet">The camera made no call here.</p>
      ) : (
        <div className="call-review evidence" data-certainty={call.certainty}>
          <Pictures {...props} call={call} />
          <div className="stack">
            <p>
              <b>The camera: {call.certainty}.</b> {call.reason} <span className="quiet">{call.rule}</span>
            </p>
            <MarginReadout call={call} />
          </div>
        </div>
      )}
      <div className="moves rulings">
        {rulings.map(({ label, upheld }) => (
          <button key={label} className="primary" onClick={() => rule(upheld)}>
            {label}
          </button>
        ))}
      </div>
      <div className="buttons">
        <DialogButton label="Another result or spot">
          {() => <OtherRuling dispute={dispute} rule={rule} />}
        </DialogButton>
        {replayUrl !== null && (
          <a className="button" href={replayUrl} target="_blank" rel="noreferrer">
            The whole video
          </a>
        )}
      </div>
      <CitationSelect citations={dispute.citations} cites={cites} onChange={cite} />
    </>
  );
}

/** plef.dispute: one table's dispute, and the ruling on it. */
export function Hearing({
  client,
  queued: { table, dispute, isInTouch },
}: DeskProps & { readonly queued: QueuedDispute }): ReactNode {
  return (
    <section className="card hearing" aria-label={`Table ${table}`}>
      <h3 className="caption">Table {table}</h3>
      {!isInTouch && (
        <p className="card attention">
          This table is out of touch, so it may have settled this. A ruling cannot reach it from here.
        </p>
      )}
      {dispute === null ? (
        <>
          <h3 className="claim">Come to the table</h3>
          <p>It has no rig, and has called for you.</p>
          <button className="primary" onClick={() => void client.ask({ type: "call-referee", table, isCalled: false })}>
            Settled
          </button>
        </>
      ) : (
        <Evidence client={client} table={table} dispute={dispute} />
      )}
    </section>
  );
}
