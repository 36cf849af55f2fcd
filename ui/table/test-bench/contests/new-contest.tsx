import type { ReactNode } from "react";
import { USUAL_FORMS, type ContestKind } from "../../../../competition/contest/contest.js";
import { CONTEST_LIMITS } from "../../../../competition/contest/limits.js";
import { Choice } from "../../../shared/choice.js";
import { useDraftState } from "../../../shared/drafts/use-draft.js";
import { Form, FormField, type FormValues } from "../../../shared/form.js";
import { namesIn, type ContestProps } from "./contest-props.js";

const TITLES = { fastest: "Fastest player", strongest: "Strongest player" } as const;
const KINDS = Object.entries(TITLES) as [ContestKind, string][];

export function NewContest({ send, onDone }: Pick<ContestProps, "send"> & { readonly onDone: () => void }): ReactNode {
  const [kind, setKind] = useDraftState<ContestKind>("contest kind", "fastest");
  const usual = USUAL_FORMS[kind];
  const open = ({ text, number }: FormValues): Promise<boolean> => {
    const [seconds, tries, lanes] = (["seconds", "tries", "lanes"] as const).map((key) => number(key) ?? usual[key]);
    const form = { kind, seconds, tries, lanes, opponent: text("opponent") || usual.opponent };
    return send({ type: "open", name: text("title") || TITLES[kind], form, names: namesIn(text("names")) });
  };
  const count = (key: "seconds" | "tries" | "lanes", label: string): ReactNode => (
    <FormField label={label} name={key} type="number" min={1} max={CONTEST_LIMITS[key]} suggestion={`${usual[key]}`} />
  );
  return (
    <Form draftName="new contest" className="contest-form" onSend={open} onDone={onDone}>
      <Choice label="Kind" options={KINDS} value={kind} onChange={setKind} />
      <FormField label="Title" name="title" maxLength={CONTEST_LIMITS.titleLetters} suggestion={TITLES[kind]} />
      <FormField label="Entrants, with commas between" name="names" />
      <div className="entry-form">
        {count("seconds", "Seconds")}
        {count("tries", "Tries, added up")}
        {kind === "fastest" ? (
          count("lanes", "Lanes")
        ) : (
          <FormField
            label="They push"
            name="opponent"
            maxLength={CONTEST_LIMITS.nameLetters}
            suggestion={usual.opponent}
          />
        )}
      </div>
      <button className="primary">Open the contest</button>
    </Form>
  );
}
