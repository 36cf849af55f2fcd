import type { ReactNode } from "react";
import { useSignal } from "../../shared/client/signal.js";
import { GameOver } from "../game/game-menu.js";
import type { TableProps } from "../client/table-props.js";
import { Moves } from "../moves/moves.js";
import type { Choosing } from "../moves/use-choosing.js";
import { LostSeat } from "../phones/lost-seat.js";
import { CoachAnswers } from "../call-review/answers.js";
import { Invitation } from "../simulated/computer-controls.js";
import { BigSwitch, StopButton } from "../switch/big-switch.js";
import { CameraChoices } from "../switch/camera-choices.js";
import { Reasons, rigBlockersOf } from "../switch/reasons.js";
import { BenchIsOpen } from "../test-bench/bench-buttons.js";

type Props = TableProps & { readonly choosing: Choosing };

function OnlyWatching(): ReactNode {
  return (
    <div className="card">
      <h2 className="caption">You are watching</h2>
      <p className="quiet">
        To coach or referee, open a seat link. The table's own screen and the referee's page have them, under Phones.
      </p>
    </div>
  );
}

function Choices({ choosing, ...table }: Props): ReactNode {
  const { game, view } = table.state;
  const isBenchOpen = useSignal(table.client.bench)?.isOpen === true;
  if (isBenchOpen) return <BenchIsOpen {...table} />;
  const question = game.questions.at(0);
  if (question !== undefined && !choosing.isRestating)
    return <CoachAnswers {...table} question={question} choosing={choosing} />;
  if (table.seats.length === 0 || game.running) return null;
  if (view.scoreboard.result === null) return <Moves {...table} choosing={choosing} />;
  return <GameOver {...table} />;
}

/** The next action. The switch stays in one place from the call through a stoppage, since a finger is on it. */
export function NextAction({ choosing, ...table }: Props): ReactNode {
  const { state, seats } = table;
  const seated = seats.length > 0;
  const { turn, motor, testing } = state.switch;
  const inView = choosing.offers.filter(({ place }) => typeof place === "string").map(({ label }) => label);
  const moment = [state.step, state.game.questions.at(0)?.version ?? 0, ...inView].join();
  return (
    <section className="next-action" aria-label="Next action" tabIndex={-1}>
      {seated && turn !== null && <BigSwitch {...table} turn={turn} />}
      {seated && turn === null && (testing || motor !== "off") && <StopButton {...table} />}
      {seated && turn === null && <Reasons state={state} blockers={rigBlockersOf(state.switch)} />}
      <CameraChoices {...table} />
      <Invitation {...table} />
      <div className="choices" data-moment={moment}>
        <Choices {...table} choosing={choosing} />
      </div>
      <LostSeat {...table} />
      {!seated && <OnlyWatching />}
    </section>
  );
}
