import type { ReactNode } from "react";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { FIGURES_OF_KIND } from "../../../controller/messages/test-bench-terms.js";
import type { BenchLane, BenchRun } from "../../../controller/messages/test-bench.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { DialogButton } from "../../shared/dialog-button.js";
import { Form, FormField } from "../../shared/form.js";
import { whenInWords } from "../../shared/words.js";
import type { TableProps } from "../client/table-props.js";
import { BaseButton } from "./base-button.js";
import { FigureHeading, FigureValue, flawsInWords } from "./figure-words.js";

/** The id of the list from which a base's name is suggested. */
export const KNOWN_BASES = "known-bases";

type Props = TableProps & { readonly run: BenchRun };

function pushInWords({ figures: { pushMm } }: BenchLane): string {
  if (pushMm === undefined || Math.abs(pushMm.value) <= pushMm.error) return "Too close to call";
  return pushMm.value > 0 ? "Won" : "Was pushed back";
}

function CorrectRun({ client, run, close }: Props & { readonly close: () => void }): ReactNode {
  return (
    <>
      <p>If a number was another base, give that base&apos;s name. The run moves to its history.</p>
      {run.lanes.map(({ name }, lane) => (
        <Form
          key={lane}
          draftName={`relabel ${run.id} ${lane}`}
          className="entry-form"
          onSend={({ text }) => client.askBench({ type: "relabel", run: run.id, lane, name: text("name") })}
        >
          <FormField
            label={`Number ${lane + 1}`}
            name="name"
            defaultValue={name}
            list={KNOWN_BASES}
            maxLength={MAX_NAME_LETTERS}
            required
          />
          <button aria-label={`Save number ${lane + 1}`}>Save</button>
        </Form>
      ))}
      <button
        onClick={() =>
          confirm("Discard this run from every base's history?") &&
          void client.askBench({ type: "discard", run: run.id }).then((isDone) => isDone && close())
        }
      >
        Discard this run
      </button>
    </>
  );
}

/** Each base's figures for one run, or what spoiled them. */
export function RunResults({ reference, ...props }: Props & { readonly reference: string | null }): ReactNode {
  const { run, seats } = props;
  const figures = FIGURES_OF_KIND[run.kind];
  const isPush = run.kind === "push";
  return (
    <section className="card bench-results" aria-label="The last run">
      <header>
        <div>
          <h2>The last run</h2>
          <p className="quiet">
            {run.seconds} s, {whenInWords(run.at)}
          </p>
        </div>
        {hasLastWord(seats) && (
          <DialogButton className="tag" label="Correct" title="Correct this run">
            {(close) => <CorrectRun {...props} close={close} />}
          </DialogButton>
        )}
      </header>
      <table className="bench-table">
        <thead>
          <tr>
            <th scope="col">Base</th>
            {figures.map((figure) => (
              <th key={figure} scope="col">
                <FigureHeading figure={figure} />
              </th>
            ))}
            {isPush && <th scope="col">Result</th>}
          </tr>
        </thead>
        <tbody>
          {run.lanes.map((lane, index) => (
            <tr key={index} data-new-pair={isPush && index % 2 === 0}>
              <th scope="row">
                <BaseButton {...props} name={lane.name} number={index + 1} reference={reference} />
              </th>
              {lane.flaws.length > 0 ? (
                <td className="flaws" colSpan={figures.length + Number(isPush)}>
                  {flawsInWords(lane.flaws)}
                </td>
              ) : (
                figures.map((figure) => (
                  <td key={figure}>
                    <FigureValue figure={figure} reading={lane.figures[figure]} />
                  </td>
                ))
              )}
              {isPush && lane.flaws.length === 0 && <td>{pushInWords(lane)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        Each ± is how far the camera may be off in this run. A base also varies from run to run. Tap its name for its
        history and notes.
      </p>
    </section>
  );
}
