import { useEffect, useRef, type ReactNode } from "react";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { COACHES, UNNAMED_TEAMS, type Coach } from "../../../rules/core/seats.js";
import { useDraft } from "../../shared/drafts/use-draft.js";
import type { TableProps } from "../client/table-props.js";
import { TeamPicker } from "./team-picker.js";

/** The form can be shown twice, and several events can save it at once, so this keeps the same names from being resent. */
let lastSent = "";

/**
 * The names are also saved when the form is unmounted, as at the toss, and when a dialog takes the focus. Saving them
 * on every blur would rename the toss's buttons in the middle of a tap.
 */
function TypedNames({ client, state: { game } }: TableProps): ReactNode {
  const draft = useDraft("team names", game.teams);
  const typed = draft.value;
  const nameOf = (coach: Coach): string => typed[coach].trim() || UNNAMED_TEAMS[coach];
  const changed = COACHES.filter((coach) => nameOf(coach) !== game.teams[coach]);
  const isChanged = changed.length > 0;
  const save = (isAskedFor: boolean): void => {
    // A form that is being unmounted has an old state. The newest state may have another game or other names.
    const newest = client.state.get()?.game;
    const toSave = changed.filter((coach) => newest?.teams[coach] === game.teams[coach]);
    if (newest?.id !== game.id || toSave.length === 0) return;
    const names = Object.fromEntries(toSave.map((coach) => [coach, nameOf(coach)]));
    const teams = { ...newest.teams, ...names };
    const sending = JSON.stringify([client.state.get()?.version, teams]);
    if (isAskedFor || sending !== lastSent) client.send({ type: "name-teams", teams });
    lastSent = sending;
  };
  const form = useRef<HTMLFormElement>(null);
  const lastSave = useRef(save);
  useEffect(() => {
    lastSave.current = save;
  });
  useEffect(() => {
    const onFocus = ({ target }: FocusEvent): void => {
      const isInDialog = target instanceof Element && target.closest("dialog") !== null;
      if (isInDialog && form.current?.contains(target) === false) lastSave.current(false);
    };
    addEventListener("focusin", onFocus);
    return () => {
      removeEventListener("focusin", onFocus);
      lastSave.current(false);
    };
  }, []);
  const unrostered = COACHES.filter((coach) => game.rosters?.[coach] === undefined);
  if (unrostered.length === 0) return null;
  return (
    <form
      ref={form}
      className="team-names"
      onSubmit={(event) => {
        event.preventDefault();
        save(true);
      }}
    >
      {unrostered.map((coach) => (
        <label key={coach} className="typed">
          {UNNAMED_TEAMS[coach]} team
          <input
            value={typed[coach]}
            maxLength={MAX_NAME_LETTERS}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => draft.set({ [coach]: target.value })}
          />
        </label>
      ))}
      <button className={isChanged ? "primary" : undefined} aria-disabled={!isChanged}>
        Save names
      </button>
    </form>
  );
}

/** Each side picks a saved team, or is only given a name. The desk names the sides of an event's game. */
export function TeamNames(table: TableProps): ReactNode {
  return (
    <>
      <TeamPicker {...table} />
      {table.state.game.fixture === undefined && <TypedNames {...table} />}
    </>
  );
}
