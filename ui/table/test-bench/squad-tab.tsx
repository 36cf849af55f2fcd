import type { ReactNode } from "react";
import type { RunLengths, BenchSquad, SquadRow } from "../../../controller/messages/test-bench-records.js";
import { BENCH_KINDS, FIGURE_NAMES } from "../../../controller/messages/test-bench-terms.js";
import type { FigureName } from "../../../controller/messages/test-bench.js";
import { Choice } from "../../shared/choice.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { Loading } from "../../shared/loading.js";
import type { TableProps } from "../client/table-props.js";
import { BaseButton } from "./base-button.js";
import { FigureHeading, FigureValue, hasSides } from "./figure-words.js";
import { useBenchJson } from "./use-bench-json.js";

const LENGTH_LABELS = { speed: "Speed runs of", push: "Pushes of" };

/** A figure of null sorts by name. */
interface SquadOrder {
  readonly figure: FigureName | null;
  readonly isReversed: boolean;
}

/** The best base comes first, which for drift and turn is the straightest. A base without the figure is always last. */
function sorted(bases: readonly SquadRow[], { figure, isReversed }: SquadOrder): readonly SquadRow[] {
  if (figure === null) return isReversed ? bases.toReversed() : bases;
  const rankOf = ({ figures }: SquadRow): number => {
    const value = figures[figure]?.value;
    if (value === undefined) return Number.MAX_VALUE;
    return (hasSides(figure) ? Math.abs(value) : -value) * (isReversed ? -1 : 1);
  };
  return bases.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function SquadTable({ squad, ...table }: TableProps & { readonly squad: BenchSquad }): ReactNode {
  const [order, sort] = useDraftState<SquadOrder>("squad order", { figure: "speedMmPerS", isReversed: false });
  const isRising = (order.figure === null || hasSides(order.figure)) !== order.isReversed;
  return (
    <table className="bench-table squad-table" aria-label="The squad">
      <thead>
        <tr>
          {[null, ...FIGURE_NAMES].map((figure) => (
            <th
              key={figure ?? "name"}
              scope="col"
              aria-sort={figure === order.figure ? (isRising ? "ascending" : "descending") : undefined}
            >
              <button onClick={() => sort({ figure, isReversed: figure === order.figure && !order.isReversed })}>
                {figure === null ? "Base" : <FigureHeading figure={figure} />}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted(squad.bases, order).map(({ name, figures }) => (
          <tr key={name}>
            <th scope="row">
              <BaseButton {...table} name={name} reference={squad.reference} />
            </th>
            {FIGURE_NAMES.map((figure) => (
              <td key={figure}>
                <FigureValue figure={figure} reading={figures[figure]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Every base's figures since its last tweak, to sort and to export. */
export function SquadTab(table: TableProps): ReactNode {
  const [asked, ask] = useDraftState<Partial<RunLengths>>("squad lengths", {});
  const query = new URLSearchParams(Object.entries(asked).map(([kind, seconds]) => [kind, String(seconds)]));
  const { value: squad, fault } = useBenchJson<BenchSquad>(table.client, `squad?${query}`);
  if (squad === null) return <Loading fault={fault}>Reading the squad…</Loading>;
  const { seconds, lengths, reference } = squad;
  if (squad.bases.length === 0) return <p className="card">No base has run yet. Choose Speed, and run some.</p>;
  return (
    <section className="card bench-results" aria-label="Your squad">
      <header>
        <h2>Your squad</h2>
      </header>
      {BENCH_KINDS.filter((kind) => lengths[kind].some((length) => length !== seconds[kind])).map((kind) => (
        <Choice
          key={kind}
          label={LENGTH_LABELS[kind]}
          options={lengths[kind].map((length) => [length, `${length} s`] as const)}
          value={seconds[kind]}
          onChange={(length) => ask({ ...asked, [kind]: length })}
        />
      ))}
      <SquadTable {...table} squad={squad} />
      <p className="quiet">
        Each figure is the mean of a base&apos;s clean {seconds.speed} s runs since its last tweak, and its ± includes
        the noise between runs.{" "}
        {reference === null
          ? "To rank strength, tap a base and make it the reference base, and then push the others against it."
          : `Push is against ${reference}, in ${seconds.push} s.`}
      </p>
      <div className="moves">
        <a className="button" href={`/api/bench/squad.csv?${query}`} download>
          Export CSV
        </a>
        <a className="button" href={`/api/bench/squad.json?${query}`} download>
          Export JSON
        </a>
      </div>
    </section>
  );
}
