import type { ReactNode } from "react";
import { BRACKET_STAGES, isEnteredIn } from "../../../competition/tournament/facts.js";
import { useSignal } from "../../shared/client/signal.js";
import type { DeskProps } from "../client/desk-props.js";
import { BracketPanels, sectionsIn, type BracketProps } from "../parts/bracket.js";
import { LONG_LIST } from "../../shared/gradually.js";
import { Panel } from "../../shared/panel.js";
import { Prelims } from "../parts/prelims.js";
import { EventStandings } from "../parts/standings.js";
import { GameButton } from "./game-button.js";

/** The rulebook asks for two preliminary rounds, where there is time. */
const USUAL_ROUNDS = 2;

function NextSteps({ client, event }: DeskProps): ReactNode {
  const { prelimRounds, bracketRounds, upNext, matches } = event;
  const hasTables = useSignal(client.tables).length > 0;
  const isIdle = bracketRounds === 0 && matches.every(({ result }) => result !== null);
  const round = prelimRounds + 1;
  const playing = matches.filter(({ table }) => table !== null).length;
  return (
    <div className="buttons">
      {bracketRounds === 0 && (
        <button
          className={isIdle && round <= USUAL_ROUNDS ? "primary" : undefined}
          onClick={() => void client.ask({ type: "draw-round", round })}
        >
          Draw prelim {round}
        </button>
      )}
      <button
        className={isIdle && round > USUAL_ROUNDS ? "primary" : undefined}
        onClick={() => void client.ask({ type: "seed" })}
      >
        {bracketRounds === 0 ? "Seed the bracket" : "Draw the bracket again"}
      </button>
      {event.coaches.some((coach) => isEnteredIn(coach, "custom")) && (
        <button onClick={() => void client.ask({ type: "seed", stage: "custom" })}>
          {event.custom === undefined ? "Seed the Custom Division" : "Draw the Custom Division again"}
        </button>
      )}
      <p className="quiet">
        {playing} at tables, {upNext.length} waiting.{hasTables ? "" : " There are no tables yet."} Press a game to
        enter or correct its result.
      </p>
    </div>
  );
}

export function Games(desk: DeskProps): ReactNode {
  const { client, event } = desk;
  const tables = useSignal(client.tables);
  const shown = { event, tables };
  const wrap: BracketProps["wrap"] = (match, sides) => (
    <GameButton {...desk} match={match}>
      {sides}
    </GameButton>
  );
  return (
    <main data-long={event.coaches.length > LONG_LIST}>
      <NextSteps {...desk} />
      <BracketPanels {...shown} sections={BRACKET_STAGES.flatMap((stage) => sectionsIn(event, stage))} wrap={wrap} />
      {event.prelimRounds > 0 && (
        <div className="columns">
          <div className="stack">
            <Prelims {...shown} wrap={wrap} />
          </div>
          <Panel title="Standings">
            <EventStandings event={event} />
          </Panel>
        </div>
      )}
    </main>
  );
}
