/** Notes in a game's events which bases figure in the play, and who they are taken to be. */
import type { Consequence, GameEvent, Question } from "../events.js";
import type { DecisionContext } from "../decide.js";
import { apply, contextOf, type Game } from "../game.js";
import { isSameMove, type Move } from "../move.js";
import type { Context } from "../rulebook.js";
import type { Figuring, RoleBases, SightedRole, Sighting, RoleSightings } from "./roles.js";

/** A page offers only a few numbers before the whole roster, so no more candidates than this are stored. */
const CANDIDATES_KEPT = 5;

interface Table extends Pick<DecisionContext, "game" | "surroundings"> {
  readonly figuring: Figuring<Context>;
}

const entriesOf = <T>(byRole: Partial<Record<SightedRole, T>>): [SightedRole, T][] =>
  Object.entries(byRole) as [SightedRole, T][];

/** The sightings of one step of a game. */
class StepSightings {
  private readonly now: Context;
  private readonly inPlay: RoleBases;

  constructor(
    private readonly game: Game,
    surroundings: Table["surroundings"],
    private readonly figuring: Figuring<Context>,
  ) {
    this.now = contextOf(game, surroundings);
    this.inPlay = figuring.inPlay(this.now);
  }

  /** `entered` is the move that a person made, which may name a base that the claim leaves out. */
  ofQuestion(question: Question, entered = question.first): Question {
    const bases = this.figuring.inClaim(this.now, question.first, question.call ?? entered);
    const sightings = entriesOf(bases).flatMap(([role, track]) => {
      if (track === null) return [];
      const sighting = this.inPlay[role] === track ? this.game.sightings?.[role] : this.sighted(track, this.now);
      return sighting === undefined ? [] : [[role, sighting] as const];
    });
    return sightings.length === 0 ? question : { ...question, sightings: Object.fromEntries(sightings) };
  }

  /** The roles that an upheld claim adds to those of the play. */
  ofUpheld({ first, sightings = {} }: Question, upheld: Move): RoleSightings {
    const doubt = !isSameMove(first, upheld) && { isInDoubt: true as const };
    const added = entriesOf(sightings).filter(([role]) => typeof this.inPlay[role] !== "string");
    return Object.fromEntries(added.map(([role, sighting]) => [role, { ...sighting, ...doubt }]));
  }

  /** Adds the play's sightings to a step that changes them. */
  following<Step extends Consequence>(step: Step, move?: Move, claimed: RoleSightings = {}): Step {
    const after = { ...this.now, position: step.position };
    const before = this.game.sightings ?? {};
    const isRenaming = move !== undefined && this.figuring.isRenaming(move);
    const changed = entriesOf(this.figuring.inPlay(after)).filter(
      ([role, track]) => !isRenaming && track !== this.inPlay[role],
    );
    const taken = changed.map(([role, track]) => {
      const known = claimed[role]?.track === track && claimed[role].isInDoubt !== true ? claimed[role] : undefined;
      return [role, track === null ? undefined : (known ?? this.sighted(track, after))] as const;
    });
    const all = entriesOf<Sighting | undefined>({ ...before, ...claimed, ...Object.fromEntries(taken) });
    const isChanged = all.some(([role, sighting]) => sighting !== before[role]);
    return {
      ...step,
      ...(isChanged && { sightings: Object.fromEntries(all.filter(([, sighting]) => sighting !== undefined)) }),
      ...(step.questions && { questions: step.questions.map((question) => this.ofQuestion(question)) }),
    };
  }

  /** A base that was sure earlier in the play stays so, even if he has been lifted off the board since. */
  private sighted(track: string, now: Context): Sighting {
    const earlier = Object.values(this.game.sightings ?? {}).find(
      (sighting) => sighting.track === track && sighting.isInDoubt !== true,
    );
    const match = this.figuring.isWatching(now) ? now.matches?.[track] : undefined;
    if (earlier !== undefined && (earlier.match?.isSure === true || match === undefined)) return earlier;
    return {
      track,
      match: match === undefined ? null : { ...match, candidates: match.candidates.slice(0, CANDIDATES_KEPT) },
    };
  }
}

function sightedEvent({ game, figuring, surroundings }: Table, event: GameEvent, entered?: Move): GameEvent {
  const step = new StepSightings(game, surroundings, figuring);
  switch (event.type) {
    case "asked":
      return { ...event, question: step.ofQuestion(event.question, entered) };
    case "moved":
      return step.following(event, event.move);
    case "started":
    case "stopped":
      return step.following(event);
    case "settled": {
      const { consequence, upheld } = event;
      if (consequence === undefined) return event;
      const claimed = upheld === null ? {} : step.ofUpheld(game.questions[0], upheld);
      return { ...event, consequence: step.following(consequence, undefined, claimed) };
    }
    default:
      return event;
  }
}

/** Returns the events of one command with their sightings. */
export function withSightings(table: Table, events: readonly GameEvent[], entered?: Move): readonly GameEvent[] {
  let { game } = table;
  return events.map((event) => {
    const sighted = sightedEvent({ ...table, game }, event, entered);
    if (sighted.type !== "undone") game = apply(game, sighted);
    return sighted;
  });
}
