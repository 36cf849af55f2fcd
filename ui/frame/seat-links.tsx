import { useRef, useState, type ReactNode } from "react";
import { seatLink } from "../../controller/messages/seat-link.js";
import { SEAT_NAMES, SEATS, type Seat } from "../../rules/core/seats.js";
import type { TableLink } from "../link/table-link.js";

function SeatRow({ link, seat }: { readonly link: TableLink; readonly seat: Seat }): ReactNode {
  const [token, setToken] = useState<string | null>(null);
  return (
    <li>
      <h3>{SEAT_NAMES[seat]}</h3>
      <button
        aria-label={`Revoke and reissue: ${SEAT_NAMES[seat]}`}
        onClick={() => void link.reissue(seat).then(setToken)}
      >
        Revoke and reissue
      </button>
      {token !== null && (
        <input
          readOnly
          aria-label={`New link: ${SEAT_NAMES[seat]}`}
          value={seatLink(location.origin, [token])}
          onFocus={(event) => {
            event.target.select();
          }}
        />
      )}
    </li>
  );
}

/** The referee's control over who may act. */
export function SeatLinks({ link }: { readonly link: TableLink }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button className="tag" onClick={() => dialog.current?.showModal()}>
        Seat links
      </button>
      <dialog ref={dialog} className="seat-links" aria-label="Seat links">
        <h2>Seat links</h2>
        <p>
          Revoking a link unseats every page that uses it, at once. If one of them holds the switch, the board stops.
        </p>
        <ul>
          {SEATS.map((seat) => (
            <SeatRow key={seat} link={link} seat={seat} />
          ))}
        </ul>
        <button className="primary" onClick={() => dialog.current?.close()}>
          Done
        </button>
      </dialog>
    </>
  );
}
