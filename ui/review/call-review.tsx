import type { ReactNode } from "react";
import type { TableState } from "../../controller/messages/table-state.js";
import { yardLineXMm } from "../../geometry/field.js";
import type { Proposal } from "../../rules/core/events.js";
import { termFor } from "../../rules/core/rulebook.js";
import { gainName, yardLineName, yardsGained } from "../../rules/core/scrimmage.js";
import { FieldView } from "../field/field-view.js";
import type { TableProps } from "../link/table-props.js";
import { CloseUp } from "./close-up.js";
import { Margin } from "./margin.js";

/** In letters. A longer name is set smaller, to stay on one line. */
const LONGEST_LARGE_NAME = 9;

function laterCallInWords({ vocabulary }: TableState, call: Proposal, later: Proposal): string {
  const what = `${termFor(vocabulary, later.kind).name.toLowerCase()} at ${later.sinceSnapSeconds.toFixed(1)} s`;
  return later.dependsOn.includes(call.id)
    ? `The clear ${what} depends on this call, so this one is settled first.`
    : `Still to settle after this: ${later.certainty} ${what}.`;
}

/** The call that the coaches are being asked about, with all that the camera has to show for it. */
export function CallReview({ link, state, call }: TableProps & { readonly call: Proposal }): ReactNode {
  const { game, snap, vocabulary } = state;
  const waiting = game.play?.waiting.slice(1) ?? [];
  const later = waiting.find(({ dependsOn }) => dependsOn.includes(call.id)) ?? waiting.at(0);
  const { name, meaning } = termFor(vocabulary, call.kind);
  const advising = state.camera?.advising ?? null;
  const clear = call.certainty === "clear";
  return (
    <section className="call-review" aria-label="The call" data-certainty={call.certainty}>
      <div className="call-title" role="status">
        <h2 data-long={name.length > LONGEST_LARGE_NAME}>
          {name}
          {clear ? "" : "?"}
        </h2>
        <p className="certainty">{clear ? "Clear" : "Unclear"}</p>
      </div>
      <CloseUp call={call} limitsXMm={state.limits.map(({ yardLine }) => yardLineXMm(game.field, yardLine))} />
      <div className="call-facts">
        {call.reason !== null && (
          <p className="call-note">
            {call.reason} {meaning ?? "So the camera leaves it to you."}
          </p>
        )}
        {advising !== null && <p className="call-note">Advice only. {advising}</p>}
        {later !== undefined && <p className="call-note">{laterCallInWords(state, call, later)}</p>}
        {call.dependsOn.length > 0 && <p className="call-note">This call depended on an earlier one, now settled.</p>}
        <Margin call={call} />
        <dl>
          <div>
            <dt className="caption">Spot</dt>
            <dd className="spot-name">{yardLineName(call.spot, snap.attacking, game.field)}</dd>
            <dd className="quiet">{gainName(yardsGained(snap, call.spot))}</dd>
          </div>
          <div>
            <dt className="caption">After snap</dt>
            <dd>{call.sinceSnapSeconds.toFixed(1)} s</dd>
          </div>
          <div>
            <dt className="caption">Rule</dt>
            <dd>{call.rule}</dd>
          </div>
        </dl>
        <FieldView link={link} state={state} />
        <p className="quiet">{game.play?.stoppage?.message}</p>
      </div>
    </section>
  );
}
