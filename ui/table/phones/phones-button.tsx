import { useState, type ReactNode } from "react";
import { NO_NETWORK, type Invitations, type Reach } from "../../../controller/messages/phones.js";
import { DialogButton } from "../../shared/dialog-button.js";
import type { TableProps } from "../client/table-props.js";
import { useJson } from "../../shared/client/use-json.js";
import { Choice } from "../../shared/choice.js";
import { LetPhonesJoin } from "../../shared/home-link.js";
import { Loading } from "../../shared/loading.js";
import { Code } from "./code.js";
import { FOR_WATCHING, seatHandouts, type Handout } from "./handouts.js";

function OutOfReach({ listensOutward, onRetry }: Reach & { readonly onRetry: () => void }): ReactNode {
  return listensOutward ? (
    <div className="out-of-reach">
      <p>{NO_NETWORK}</p>
      <button onClick={onRetry}>Look again</button>
    </div>
  ) : (
    <div className="out-of-reach">
      <h3>Phones cannot reach this table yet</h3>
      <p>
        Buzzref is listening to this computer alone. <LetPhonesJoin /> The game and the seats are kept.
      </p>
    </div>
  );
}

function Phones({ client, state, seats }: TableProps): ReactNode {
  const [revision, setRevision] = useState(0);
  const refresh = (): void => setRevision((count) => count + 1);
  const { authorization } = client;
  const { value: invitations, fault } = useJson<Invitations>("/api/phones", { revision, authorization });
  // No code is shown until it is asked for, since the other coach is looking on.
  const [asked, ask] = useState<string | null>(null);
  const [chosenOrigin, chooseOrigin] = useState(location.origin);
  if (invitations === null) return <Loading fault={fault}>Asking the table…</Loading>;

  const { addresses } = invitations;
  const origin = (addresses.find((each) => each.origin === chosenOrigin) ?? addresses.at(0))?.origin ?? null;
  const forSeats = seatHandouts(invitations, state.game.teams);
  const shown = [...forSeats, ...FOR_WATCHING].find(({ name }) => name === asked);
  const row = (label: string, handouts: readonly Handout[]): ReactNode => (
    <Choice
      label={label}
      options={handouts.map(({ name }) => [name, name] as const)}
      value={asked}
      onChange={(name) => ask(name === asked ? null : name)}
    />
  );
  return (
    <div className="phones">
      {origin === null && <OutOfReach {...invitations} onRetry={refresh} />}
      {row("To play", forSeats)}
      {row("To watch", FOR_WATCHING)}
      {shown === undefined ? (
        origin !== null && (
          <p className="lead">Put the phone on this computer's Wi-Fi, and choose whose code to show.</p>
        )
      ) : (
        <Code
          key={shown.name}
          client={client}
          handout={shown}
          origin={origin}
          onReissued={seats.includes("referee") ? refresh : undefined}
        />
      )}
      {addresses.length > 1 && (
        <Choice
          label="If it does not open, try another address"
          options={addresses.map((each) => [each.origin, `${new URL(each.origin).hostname} ${each.network}`] as const)}
          value={origin ?? ""}
          onChange={chooseOrigin}
        />
      )}
    </div>
  );
}

/** Hands out seats and views to other devices. */
export function PhonesButton(table: TableProps): ReactNode {
  return (
    <DialogButton label="Phones" className="tag">
      {() => <Phones key={table.state.game.id} {...table} />}
    </DialogButton>
  );
}
