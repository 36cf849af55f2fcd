import type { ReactNode } from "react";
import type { TableProps } from "../link/table-props.js";
import { useHold } from "./use-hold.js";

function StopButton({ link }: TableProps): ReactNode {
  const stop = (): void => {
    link.stop();
  };
  return (
    <button className="giant giant-stop" onPointerDown={stop} onClick={stop}>
      <strong>Stop</strong>
      <span>Anyone seated can stop the board</span>
    </button>
  );
}

/** Hold-to-run. While another page holds it, it is a stop button. */
export function BigSwitch(table: TableProps): ReactNode {
  const { link, state } = table;
  const { motor, blockers, failure, heldBy } = state.switch;
  const { holding, tapped, handlers } = useHold(link, blockers.length === 0);
  if (!holding && (heldBy !== null || motor === "unknown")) return <StopButton {...table} />;

  const running = holding && motor === "on";
  const busy = motor === "on" || state.game.phase === "running";
  const reasons = busy ? [] : [...new Set([...blockers, ...(failure === null || tapped ? [] : [failure])])];
  const verb = state.game.phase === "setup" ? "snap" : "resume";
  return (
    <>
      <button
        className="giant giant-switch"
        data-switch={running ? "running" : "off"}
        aria-disabled={!running && blockers.length > 0}
        aria-describedby="switch-reasons"
        {...handlers}
      >
        <strong>{running ? "Running" : `Hold to ${verb}`}</strong>
        <span>{running ? "Let go to stop the board" : "Press and hold, or hold the space bar"}</span>
      </button>
      <ul id="switch-reasons" className="reasons" aria-live="polite">
        {tapped && <li>Hold it down. The board runs only while the switch is held.</li>}
        {reasons.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
      {!state.rig.hasRelay && (
        <p className="quiet">
          No relay is connected, so a coach works the real switch: on with this one, and off at the beep.
        </p>
      )}
    </>
  );
}
