import { useState, type ReactNode } from "react";
import { DESK_PATHS, deskLink, type DeskLinks, type DeskSeat } from "../../../controller/messages/desk-state.js";
import { useJson } from "../../shared/client/use-json.js";
import { LetPhonesJoin } from "../../shared/home-link.js";
import { QrCode } from "../../shared/qr-code.js";
import type { DeskClient } from "../client/desk-client.js";
import { FormField } from "../../shared/form.js";
import { Loading } from "../../shared/loading.js";

export interface HandoutProps {
  readonly client: DeskClient;
  readonly seat: Exclude<DeskSeat, "organizer">;
  /** Whether the link is for a table's computer, and not for a phone. */
  readonly isForRig?: boolean;
}

/** A seat's link, or the link with which a rig joins. */
export function LinkHandout({ client, seat, isForRig = false }: HandoutProps): ReactNode {
  const [revision, setRevision] = useState(0);
  const { value: links, fault } = useJson<DeskLinks>(DESK_PATHS.links, {
    revision,
    authorization: client.authorization,
  });
  if (links === null) return <Loading fault={fault}>Asking the desk…</Loading>;
  const table = links.tables.find(({ id }) => id === seat);
  const origin = links.addresses.at(0)?.origin;
  const text = isForRig
    ? (table?.join ?? "")
    : deskLink(origin ?? location.origin, seat, table?.token ?? links.referee);
  const reissue = async (): Promise<void> => {
    const isSure = await client.confirm([
      "The present link stops working, and whoever uses it must be given the new one.",
    ]);
    if (isSure && (await client.ask({ type: "reissue", seat }))) setRevision(revision + 1);
  };
  return (
    <div className="handout">
      {origin === undefined && (
        <p className="card attention">
          Other devices cannot reach this desk yet.{" "}
          {links.listensOutward ? "Put it on the hall's network." : <LetPhonesJoin />}
        </p>
      )}
      {origin !== undefined && !isForRig && (
        <QrCode url={text} name={seat === "referee" ? "Referee" : `Table ${seat}`} />
      )}
      {/* Pages on plain HTTP have no clipboard, so the text selects itself. */}
      <FormField
        label={isForRig ? "On the table's computer, paste this under Join a desk on the home page" : "Link"}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <button onClick={() => void reissue()}>Revoke and reissue</button>
    </div>
  );
}
