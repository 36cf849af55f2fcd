import type { ReactNode } from "react";
import type { Relay } from "../../../controller/messages/relay.js";
import { hasLastWord, SEAT_NAMES, SEATS, type Seat } from "../../../rules/core/seats.js";
import { GameMenu } from "../game/game-menu.js";
import { UndoButton } from "../game/undo-button.js";
import { useSignal } from "../../shared/client/signal.js";
import type { TableProps } from "../client/table-props.js";
import { PhonesButton } from "../phones/phones-button.js";
import { ComputerChoice } from "../simulated/computer-controls.js";
import { ScoreBug } from "./score-bug.js";
import { usePeriodCount } from "./use-wall-clock.js";
import { SkipButton } from "./skip-button.js";
import { Wordmark } from "../../shared/wordmark.js";

const MOTOR_WORDS = { off: "Board off", on: "Board on", unknown: "May be on" } as const;

const RELAY_LABELS: Partial<Record<Relay["ifComputerDies"], readonly string[]>> = {
  "by-hand": ["No relay"],
  "runs-on": ["Relay has no timer"],
};

function seatsInWords(seats: readonly Seat[]): string {
  if (seats.length === 0) return "Watching";
  if (seats.length === SEATS.length) return "Every seat";
  return seats.join() === "home,visitor" ? "Both coaches" : seats.map((seat) => SEAT_NAMES[seat]).join(", ");
}

export function MotorBug({ state }: Pick<TableProps, "state">): ReactNode {
  const { motor, alarm } = state.switch;
  const shown = alarm?.sounding === true ? "unknown" : motor;
  return (
    <span className="bug-motor" data-motor={shown}>
      {MOTOR_WORDS[shown]}
    </span>
  );
}

/** This is a component of its own so that a running clock redraws nothing else. */
function LiveBug(table: TableProps): ReactNode {
  const { game, view } = table.state;
  const count = usePeriodCount(table);
  return (
    <ScoreBug scoreboard={{ ...view.scoreboard, count }} teams={game.teams}>
      <MotorBug state={table.state} />
    </ScoreBug>
  );
}

export function Masthead(table: TableProps): ReactNode {
  const { client, state, seats } = table;
  const { rig, camera } = state;
  const setup = useSignal(client.setup);
  const labels = [
    ...rig.labels,
    ...(RELAY_LABELS[state.switch.relay.ifComputerDies] ?? []),
    ...(camera === null || camera.advising === null ? [] : ["Advising only"]),
  ];
  return (
    <>
      <header className="masthead">
        <SkipButton />
        <Wordmark />
        <LiveBug {...table} />
      </header>
      <nav className="tags" aria-label="This table">
        <div className="standing">
          {labels.map((label) => (
            <span key={label} className="tag tag-label">
              {label}
            </span>
          ))}
          <span className="tag">{seatsInWords(seats)}</span>
        </div>
        <div className="menus">
          <ComputerChoice {...table} />
          {setup !== null && (
            <button className="tag" onClick={() => client.checkOff({ type: "open" })}>
              Set-up
            </button>
          )}
          {seats.length > 0 && <PhonesButton {...table} />}
          {hasLastWord(seats) && <UndoButton {...table} />}
          <GameMenu {...table} />
        </div>
      </nav>
    </>
  );
}
