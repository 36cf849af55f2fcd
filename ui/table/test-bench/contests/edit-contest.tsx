import type { ReactNode } from "react";
import { CONTEST_LIMITS } from "../../../../competition/contest/limits.js";
import { Checkbox, Form, FormField } from "../../../shared/form.js";
import { namesIn, type ContestProps } from "./contest-props.js";

/** Adds, renames and withdraws entrants, reopens a heat, or removes the contest. */
export function EditContest({ contest, send, close }: ContestProps & { readonly close: () => void }): ReactNode {
  const { id, entrants, heats } = contest;
  const closeIf = (isDone: boolean): void => {
    if (isDone) close();
  };
  return (
    <>
      <Form
        draftName={`enter ${id}`}
        className="entry-form"
        onSend={({ text }) => send({ type: "enter", contest: id, names: namesIn(text("names")) })}
      >
        <FormField label="More entrants, with commas between" name="names" required />
        <button>Enter</button>
      </Form>
      {entrants.map(({ id: entrant, name, isWithdrawn }) => (
        <Form
          key={entrant}
          draftName={`entrant ${id} ${entrant}`}
          className="entry-form"
          onSend={({ text, isTicked }) =>
            send({ type: "change-entrant", contest: id, entrant, name: text("name"), isWithdrawn: isTicked("out") })
          }
        >
          <FormField
            label={`Entrant ${entrant}`}
            name="name"
            defaultValue={name}
            maxLength={CONTEST_LIMITS.nameLetters}
            required
          />
          <Checkbox label="Withdrawn" name="out" defaultChecked={isWithdrawn} />
          <button aria-label={`Save entrant ${entrant}`}>Save</button>
        </Form>
      ))}
      <div className="moves">
        {heats
          .filter(({ settlement }) => settlement !== null)
          .map(({ number, version }) => (
            <button
              key={number}
              onClick={() => void send({ type: "reopen", contest: id, heat: number, version }).then(closeIf)}
            >
              Reopen heat {number}
            </button>
          ))}
      </div>
      <button
        onClick={() =>
          confirm("Remove this contest and all its results?") &&
          void send({ type: "remove", contest: id }).then(closeIf)
        }
      >
        Remove this contest
      </button>
    </>
  );
}
