import type { ReactNode } from "react";
import { isEnteredIn, playsPrelims, type CoachEntry } from "../../../competition/tournament/facts.js";
import { LONGEST_ENTRY_NAME } from "../../../controller/messages/desk-state.js";
import { FormField, Checkbox, type FormValues } from "../../shared/form.js";

export const entryIn = ({ text, isTicked }: FormValues): CoachEntry => ({
  name: text("name"),
  team: text("team"),
  prelims: isTicked("prelims"),
  ...(isTicked("custom") && { division: isTicked("main") ? "both" : "custom" }),
});

/** What sets this entry apart from the usual one, in a few words each. */
export const entryRemarks = (entry: CoachEntry): string[] =>
  [
    entry.team,
    isEnteredIn(entry, "bracket") && !playsPrelims(entry) ? "No prelims" : "",
    { main: "", custom: "Custom Division only", both: "Both divisions" }[entry.division ?? "main"],
  ].filter(Boolean);

export function EntryFields({ entry }: { readonly entry?: CoachEntry }): ReactNode {
  return (
    <>
      <FormField label="Name" name="name" required maxLength={LONGEST_ENTRY_NAME} defaultValue={entry?.name} />
      <FormField label="Team" name="team" maxLength={LONGEST_ENTRY_NAME} defaultValue={entry?.team} />
      <Checkbox label="Prelims" name="prelims" defaultChecked={entry?.prelims ?? true} />
      <Checkbox label="Main bracket" name="main" defaultChecked={entry?.division !== "custom"} />
      <Checkbox label="Custom Division" name="custom" defaultChecked={entry && isEnteredIn(entry, "custom")} />
    </>
  );
}
