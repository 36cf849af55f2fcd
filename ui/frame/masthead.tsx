import type { ReactNode } from "react";
import { yardLineName } from "../../rules/core/scrimmage.js";
import { SEAT_NAMES, type Seat } from "../../rules/core/seats.js";
import { useSignal } from "../link/signal.js";
import type { TableProps } from "../link/table-props.js";
import { SeatLinks } from "./seat-links.js";

const MOTOR_WORDS = { off: "Board off", on: "Board on", unknown: "May be on" } as const;

function seatsInWords(seats: readonly Seat[]): string {
  if (seats.length === 0) return "Watching";
  return seats.join() === "home,visitor" ? "Both coaches" : seats.map((seat) => SEAT_NAMES[seat]).join(", ");
}

export function Wordmark(): ReactNode {
  return (
    <h1>
      <img src="/icon.svg" alt="" />
      <span>Buzzref</span>
    </h1>
  );
}

export function Masthead({ link, state, seats }: TableProps): ReactNode {
  const { game, snap, rig, camera } = state;
  const setup = useSignal(link.setup);
  const labels = camera === null || camera.advising === null ? rig.labels : [...rig.labels, "Advising only"];
  return (
    <header className="masthead">
      <Wordmark />
      <p className="bug">
        <span>Play {game.playNumber}</span>
        <span className="bug-ball">{yardLineName(snap.lineOfScrimmage, snap.attacking, game.field)}</span>
        <span className="bug-motor" data-motor={state.switch.motor}>
          {MOTOR_WORDS[state.switch.motor]}
        </span>
      </p>
      <div className="tags">
        {labels.map((label) => (
          <span key={label} className="tag tag-label">
            {label}
          </span>
        ))}
        <span className="tag">{seatsInWords(seats)}</span>
        {setup !== null && (
          <button className="tag" onClick={() => link.setUp({ type: "begin" })}>
            Set-up
          </button>
        )}
        {seats.includes("referee") && <SeatLinks link={link} />}
      </div>
    </header>
  );
}
