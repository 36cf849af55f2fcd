import type { ReactNode } from "react";
import type { Vocabulary } from "../../rules/core/rulebook.js";

interface CitationSelectProps {
  readonly citations: Vocabulary["citations"];
  /** The id of the chosen rule, which is empty for none. */
  readonly cites: string;
  readonly onChange: (cites: string) => void;
}

/** Lets whoever rules on a dispute cite a rule. The rule's sentence is shown whole, since a phone's list cuts it short. */
export function CitationSelect({ citations, cites, onChange }: CitationSelectProps): ReactNode {
  return (
    citations !== undefined && (
      <label className="typed">
        Cite a rule, if you wish
        <select value={cites} onChange={({ target }) => onChange(target.value)}>
          <option value="">None</option>
          {Object.keys(citations).map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        {cites !== "" && <span className="quiet">{citations[cites]}.</span>}
      </label>
    )
  );
}
