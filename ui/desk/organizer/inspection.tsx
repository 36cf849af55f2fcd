import { useState, type ReactNode } from "react";
import { CHECKS, figuresOn, findingsOf, GROUPS, LEAGUE_CHECK, MEASURES } from "../../../competition/inspection.js";
import type { InspectionCheck, InspectionFinding, InspectionSheet } from "../../../competition/inspection.js";
import type { Division } from "../../../competition/tournament/facts.js";
import { LONGEST_NOTE } from "../../../controller/messages/desk-state.js";
import { FormField, Form, Checkbox, type FormValues } from "../../shared/form.js";

const BLANK: InspectionSheet = { failed: [], measured: {}, numbers: {} };

const buzzballSheetIn = ({ text, number, isTicked }: FormValues): InspectionSheet => ({
  failed: (Object.keys(CHECKS) as InspectionCheck[]).filter((check) => !isTicked(check)),
  measured: Object.fromEntries(
    Object.keys(MEASURES).flatMap((key) => (number(key) === null ? [] : [[key, number(key)]])),
  ),
  numbers: Object.fromEntries(Object.keys(GROUPS).map((group) => [group, text(group)])),
  ttqbs: number("ttqbs") ?? undefined,
  bases: number("bases") ?? undefined,
});

export function InspectionFindings({
  title,
  findings,
}: {
  readonly title: string;
  readonly findings: readonly InspectionFinding[];
}): ReactNode {
  return (
    <section aria-label={title}>
      <h3 className="caption">{title}</h3>
      <ul className="findings">
        {findings.map(({ rule, message }, index) => (
          <li key={index}>
            {message} <span className="quiet">{rule}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** figure.custom */
const DIVISION_NOTES: Readonly<Record<Division, string>> = {
  main: "He plays in the main division only, so he may have no custom figure.",
  custom: "He plays in the Custom Division only, so custom figures are allowed.",
  both: "He plays in both divisions. Inspect both teams, and allow custom figures only in one.",
};

function BuzzballFields({
  division,
  sheet,
}: {
  readonly division: Division;
  readonly sheet: InspectionSheet;
}): ReactNode {
  return (
    <>
      <fieldset>
        <legend className="caption">By eye: untick anything that is not true</legend>
        <p className="quiet">{DIVISION_NOTES[division]}</p>
        {Object.entries(CHECKS).map(([check, words]) => (
          <Checkbox key={check} name={check} label={words} title={check} defaultChecked />
        ))}
      </fieldset>
      <div>
        <fieldset className="boxes">
          <legend className="caption">Measured: skip anything that fits the gauge</legend>
          {Object.entries(MEASURES).map(([key, { name, most, unit }]) => (
            <FormField
              key={key}
              name={key}
              label={`${name}, ${unit}`}
              placeholder={`${most} at most`}
              type="number"
              step="any"
              min={0.01}
            />
          ))}
        </fieldset>
        <fieldset className="boxes">
          <legend className="caption">Roster: {figuresOn(sheet).length} numbers, as in 7, 12, 80-84</legend>
          {Object.entries(GROUPS).map(([group, { name }]) => (
            <FormField key={group} name={group} label={name} maxLength={LONGEST_NOTE} />
          ))}
          <FormField name="ttqbs" label="TTQBs" type="number" min={0} max={999} />
          <FormField name="bases" label="Bases" type="number" min={0} max={999} />
        </fieldset>
      </div>
    </>
  );
}

function LeagueFields({ limitGrams }: { readonly limitGrams: number }): ReactNode {
  return (
    <div>
      <Checkbox name="legal" label={LEAGUE_CHECK} defaultChecked />
      {limitGrams > 0 && (
        <FormField
          name="grams"
          label="Heaviest figure with its base, g"
          placeholder={`${limitGrams} at most`}
          type="number"
          step="any"
          min={0.01}
        />
      )}
    </div>
  );
}

export interface InspectionProps {
  /** The weight limit under open rules, or null under BuzzBall. */
  readonly limitGrams: number | null;
  readonly division?: Division;
  readonly draftName: string;
  readonly onSend: (sheet: InspectionSheet) => Promise<boolean>;
  readonly onDone: () => void;
}

/** The rulebook's checklist. The verdict follows from what is entered. */
export function Inspection({ limitGrams, division = "main", draftName, onSend, onDone }: InspectionProps): ReactNode {
  const [sheet, setSheet] = useState(BLANK);
  const findings = findingsOf(sheet);
  const sheetIn = (typed: FormValues): InspectionSheet => {
    if (limitGrams === null) return buzzballSheetIn(typed);
    const heaviestGrams = typed.number("grams") ?? undefined;
    return { ...BLANK, league: { isLegal: typed.isTicked("legal"), limitGrams, heaviestGrams } };
  };
  return (
    <Form
      draftName={draftName}
      className="inspection"
      onSend={(typed) => onSend(sheetIn(typed))}
      onDone={onDone}
      onEntries={(typed) => setSheet(sheetIn(typed))}
      // Enter in a box must not pass a team that is half inspected.
      onKeyDown={(event) => event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()}
    >
      {limitGrams === null ? (
        <BuzzballFields division={division} sheet={sheet} />
      ) : (
        <LeagueFields limitGrams={limitGrams} />
      )}
      <footer>
        {findings.length > 0 && <InspectionFindings title="Faults" findings={findings} />}
        <button className="primary" data-fails={findings.length > 0}>
          {findings.length === 0 ? "Pass" : `Fail: ${findings.length} ${findings.length === 1 ? "fault" : "faults"}`}
        </button>
      </footer>
    </Form>
  );
}
