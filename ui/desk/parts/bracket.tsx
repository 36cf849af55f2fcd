import { memo, type ReactNode } from "react";
import { roundName, sectionsOf, type Section } from "../../../competition/bracket.js";
import type { Both, BracketStage } from "../../../competition/tournament/facts.js";
import type { ShownMatch } from "../../../competition/tournament/overview.js";
import { bracketId } from "../../../competition/tournament/tournament.js";
import type { ShownTable } from "../../../controller/messages/desk-state.js";
import { Gradually } from "../../shared/gradually.js";
import { Panel } from "../../shared/panel.js";
import type { ShownEvent } from "../client/desk-props.js";
import { MatchSides } from "./sides.js";

export interface StageSection extends Section {
  readonly stage: BracketStage;
  /** The number of rounds in the whole bracket. */
  readonly rounds: number;
}

/** A bracket's sections, earliest first. It has none until it is drawn. */
export function sectionsIn(event: ShownEvent, stage: BracketStage): StageSection[] {
  const rounds = stage === "custom" ? (event.custom?.rounds ?? 0) : event.bracketRounds;
  return rounds === 0 ? [] : sectionsOf(rounds).map((section) => ({ ...section, stage, rounds }));
}

/** A section's games, round by round. */
export function gamesIn(event: ShownEvent, { stage, round, index, depth }: StageSection): ShownMatch[][] {
  return Array.from({ length: depth }, (_, column) => {
    const back = depth - 1 - column;
    const ids = Array.from({ length: 2 ** back }, (__, at) => bracketId(stage, round - back, index * 2 ** back + at));
    return ids.flatMap((id) => event.match(id) ?? []);
  });
}

const BRACKET_NAMES: Readonly<Record<BracketStage, string>> = { bracket: "Bracket", custom: "Custom Division" };

export const sectionName = (event: ShownEvent, { stage, rounds, round, index }: StageSection): string =>
  round === rounds ? BRACKET_NAMES[stage] : `The way to ${event.match(bracketId(stage, round, index))?.label ?? ""}`;

export interface BracketProps {
  readonly event: ShownEvent;
  readonly section: StageSection;
  readonly tables?: readonly ShownTable[];
  /** Wraps each game's contents, for example in a button. */
  readonly wrap?: (match: ShownMatch, sides: ReactNode) => ReactNode;
}

type GameProps = Omit<BracketProps, "section"> & { readonly match: ShownMatch };

const liveScoreOf = ({ match, tables }: GameProps): Both<number> | undefined =>
  match.table === null ? undefined : tables?.find((table) => table.match === match.id)?.live?.score;

const looksTheSame = (before: GameProps, after: GameProps): boolean =>
  before.match === after.match &&
  liveScoreOf(before) === liveScoreOf(after) &&
  after.match.sides.every((side) => before.event.coach(side) === after.event.coach(side));

/** A game is drawn again only when it, its live score or one of its coaches changes. */
export const BracketGame = memo(function BracketGame(props: GameProps): ReactNode {
  const { event, match, wrap } = props;
  const sides = <MatchSides event={event} match={match} live={liveScoreOf(props)} />;
  return (
    <li aria-label={match.label}>
      <div className="game" data-live={match.table !== null}>
        {wrap?.(match, sides) ?? sides}
        {match.table !== null && <em>Table {match.table}</em>}
      </div>
    </li>
  );
}, looksTheSame);

export function Bracket({ section, ...props }: BracketProps): ReactNode {
  return (
    <div className="bracket" tabIndex={0} data-rounds={section.depth}>
      {gamesIn(props.event, section).map((games) => (
        <div key={games[0].round} className="round">
          <h4 className="caption">{roundName(games[0].round, section.rounds)}</h4>
          <ol>
            {games.map((match) => (
              <BracketGame key={match.id} {...props} match={match} />
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

/** A panel for each of these sections. */
export function BracketPanels({
  sections,
  className,
  ...props
}: Omit<BracketProps, "section"> & {
  readonly sections: readonly StageSection[];
  readonly className?: string;
}): ReactNode {
  return (
    <Gradually step={5}>
      {sections.map((section) => (
        <Panel
          key={bracketId(section.stage, section.round, section.index)}
          title={sectionName(props.event, section)}
          className={className}
        >
          <Bracket {...props} section={section} />
        </Panel>
      ))}
    </Gradually>
  );
}
