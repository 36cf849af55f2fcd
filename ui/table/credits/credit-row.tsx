import type { ReactNode } from "react";
import type { Credit } from "../../../rules/core/credits/credits.js";
import { likeliestFirst } from "../../../rules/core/credits/likeliest.js";
import type { RosterPlayer } from "../../../rules/core/rosters.js";
import type { TableProps } from "../client/table-props.js";

/** This many numbers fit across a phone beside the list of the whole roster. */
const NUMBERS_OFFERED = 4;

const NOBODY = "nobody";

const playerName = ({ number, name }: RosterPlayer): string => `${number} ${name}`.trim();

export interface CreditRowProps extends TableProps {
  readonly line: number;
  readonly credit: Credit;
}

/** Asks who filled one role in a play, or shows who is credited and lets that be corrected. */
export function CreditRow({ client, state, line, credit }: CreditRowProps): ReactNode {
  const { role, coach, player, isAsked } = credit;
  const team = state.game.rosters?.[coach];
  if (team === undefined) return null;
  const earlier = state.playByPlay.flatMap((report) => (report.line < line && report.credits) || []);
  const likeliest = likeliestFirst(team, credit, earlier).slice(0, NUMBERS_OFFERED);
  const send = (id: string | null): void => client.send({ type: "credit", line, role, player: id });
  const place = player === null ? NOBODY : team.players.findIndex(({ id }) => id === player.id);
  const title = `${state.game.teams[coach]} ${role}`;
  return (
    <div className="credit-row" role="group" aria-label={title} data-asked={isAsked}>
      <p>
        <bdi>{title}</bdi>: <bdi>{isAsked ? "who?" : player === null ? "nobody" : playerName(player)}</bdi>
      </p>
      {likeliest.map((each) => (
        <button
          key={each.id}
          aria-label={playerName(each)}
          aria-pressed={each.id === player?.id}
          onClick={() => send(each.id)}
        >
          {each.number}
        </button>
      ))}
      <select
        aria-label="Whole roster"
        value={isAsked ? "" : place}
        onChange={({ target: { value } }) => send(value === NOBODY ? null : team.players[Number(value)].id)}
      >
        <option value="" disabled>
          Other
        </option>
        {team.players.map((each, index) => (
          <option key={each.id} value={index}>
            {playerName(each)}
          </option>
        ))}
        <option value={NOBODY}>Nobody</option>
      </select>
    </div>
  );
}
