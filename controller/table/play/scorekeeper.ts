import type { ZodError } from "zod";
import type { Field } from "../../../geometry/field.js";
import { motorSeconds, captureSeconds } from "../../../geometry/time.js";
import { amend } from "../../../rules/core/amend.js";
import type { Judge } from "../../../rules/core/call.js";
import { consequenceOf } from "../../../rules/core/consequence.js";
import { credit } from "../../../rules/core/credits/crediting.js";
import { withSightings } from "../../../rules/core/credits/sightings.js";
import { decide, positionWithout, type Outcome, type DecisionContext } from "../../../rules/core/decide.js";
import type { GameEvent, GameStarted, SettingsByRulebook } from "../../../rules/core/events.js";
import { contextOf, overruledIn, ranSecondsOf, startOf } from "../../../rules/core/game.js";
import { groundChange, groundOf, paintedOf } from "../../../rules/core/ground.js";
import { settingsChange, withTableSettings, tableSettingsIn } from "../../../rules/core/history.js";
import { claimsAmong, type Move } from "../../../rules/core/move.js";
import { OverruledJudge } from "../../../rules/core/overruled.js";
import { hasRoster, namesWith, type RosteredTeam, type Rosters } from "../../../rules/core/rosters.js";
import type { Context, FinishedRun, RuleRefusal, Rulebook, TableContext } from "../../../rules/core/rulebook.js";
import { UNNAMED_TEAMS, type Coach, type Seat } from "../../../rules/core/seats.js";
import type { Turn } from "../../../rules/core/turn.js";
import type { Amendable, View } from "../../../rules/core/view.js";
import { rulebookOf, USUAL_RULEBOOK } from "../../../rules/rulebooks.js";
import { refuse, type Action, type Reply } from "../../messages/commands.js";
import type { TableFixture } from "../../messages/hall-wire.js";
import type { GameLog } from "../storage/game-log.js";
import type { PlayerIdentifier } from "./player-identifier.js";

const RESTARTED = "Buzzref was restarted while the board ran.";
const UNKNOWN_RULES = refuse("This table does not know the desk's settings. Update Buzzref here.");

const refusalOf = ({ issues }: ZodError): RuleRefusal => ({
  reasons: issues.map(({ path, message }) => `${path.join(".")}: ${message}.`),
});

/** The actions that concern the game, and not the rig. */
export type GameAction = Exclude<
  Action,
  { type: "press" | "blip" | "find-players" | "referee-holds" | "clear-alarm" | "next-game" }
>;

/** The rulebook and settings that a table was started with. They wait for the next game if one had already begun. */
export interface NextGame {
  readonly rulebook: Rulebook;
  readonly settings?: unknown;
}

/** A new game between saved teams. Without `rulebook`, it is played by the table's next rules. */
export interface RosteredGame extends Pick<GameStarted, "rosters" | "scheduled"> {
  readonly rulebook?: string;
  /** Without these, the game has the table's own settings for its rulebook. */
  readonly settings?: unknown;
}

export interface ScorekeeperOptions {
  /** The rulebook of the log's current game. */
  readonly rulebook: Rulebook;
  readonly log: GameLog;
  readonly surroundings: () => TableContext;
  readonly newGameId: () => string;
  readonly identifier?: Pick<PlayerIdentifier, "noteLineUp" | "matches">;
  /** These apply to the next new game, unless a page first chooses other rules or changes the settings. */
  readonly next?: NextGame;
  /** This is called after events have been logged. */
  readonly onRecord: (events: readonly GameEvent[]) => void;
}

/** Applies the rulebook to a table's game, and logs the outcomes. Nothing else writes to the log. */
export class Scorekeeper {
  readonly log: GameLog;
  private rules: Rulebook;
  private shown: { readonly view: View; readonly turn: Turn | null; readonly amendable: readonly Amendable[] };
  /** The last run, for as long as a moment of it can be challenged. */
  private lastRun: { readonly name: string; readonly run: FinishedRun } | null = null;
  /** Track ids in the log up to this sequence number may since have been given to other players. */
  private foundAgainAt: number;
  private next: NextGame | undefined;

  /** A log that was cut short resumes with the board stopped and no player identified. */
  constructor(private readonly options: ScorekeeperOptions) {
    this.log = options.log;
    this.rules = options.rulebook;
    this.next = options.next;
    const { running, position } = this.log.game;
    const stoppage = { why: "restart", message: RESTARTED, ranSeconds: motorSeconds(0) } as const;
    if (running) this.log.append([{ type: "stopped", stoppage, position }]);
    this.foundAgainAt = this.log.entries.length;
    this.forgetPlayers();
    this.shown = this.currentView();
  }

  get rulebook(): Rulebook {
    return this.rules;
  }

  /** The rulebook of a new game, unless another is chosen. */
  get nextRulebook(): Rulebook {
    return this.next?.rulebook ?? this.rules;
  }

  get view(): View {
    return this.shown.view;
  }

  get turn(): Turn | null {
    return this.shown.turn;
  }

  get amendable(): readonly Amendable[] {
    return this.shown.amendable;
  }

  /** The name of the run that can be challenged now, if any. */
  get challengeable(): string | null {
    return this.lastRun?.name ?? null;
  }

  /** Updates the view from what the camera sees now. */
  refresh(): void {
    this.shown = this.currentView();
  }

  record(events: readonly GameEvent[], commandId: string | null = null): void {
    this.log.append(events, commandId);
    this.afterRecord(events);
  }

  act(seats: readonly Seat[], action: GameAction, commandId: string): Reply {
    if (action.type === "new-game")
      return this.startNew({ rulebook: action.rulebook, settings: action.settings }, commandId);
    const outcome = this.outcomeOf(seats, action);
    if ("reasons" in outcome) return { ok: false, ...outcome };
    this.record(this.sighted(outcome.events, "move" in action ? action.move : undefined), commandId);
    return { ok: true };
  }

  /** Leaves the current game as it stands, and starts another. It keeps the names and rosters unless it is given rosters. */
  startNew({ rulebook, settings, scheduled, rosters: given }: RosteredGame, commandId: string): Reply {
    const { game } = this.log;
    const rules = rulebook === undefined ? this.nextRulebook : rulebookOf(rulebook);
    if (rules === undefined) return refuse("This table does not have those rules.");
    const parsed = rules.settingsSchema.safeParse(settings ?? this.settingsFor(rules));
    if (!parsed.success) return { ok: false, ...refusalOf(parsed.error) };
    const rosters = given ?? game.rosters;
    const teams = given === undefined ? game.teams : namesWith(UNNAMED_TEAMS, given);
    const started = {
      ...startOf(rules, paintedOf(game), teams, parsed.data),
      ...(rosters && { rosters }),
      ...(scheduled !== undefined && { scheduled }),
    };
    return this.start(this.options.newGameId(), rules, started, commandId);
  }

  /** Gives a side this team's roster and name, or takes its roster away. The desk names the sides of an event's game. */
  pickTeam(coach: Coach, team: RosteredTeam | null): void {
    const { teams, fixture, rosters: before = {} } = this.log.game;
    const others: Rosters = Object.fromEntries(Object.entries(before).filter(([side]) => side !== coach));
    const picked: Rosters = team === null ? {} : { [coach]: team };
    const named = fixture === undefined ? namesWith(teams, picked) : teams;
    this.record([{ type: "teams-named", teams: named, rosters: { ...others, ...picked } }]);
  }

  /** Leaves the current game as it stands, and starts one that the desk has sent. The new id begins with the ticket. */
  begin({ ticket, label, warned, teams, rulebook: id, settings: asked }: TableFixture, commandId: string): Reply {
    const rulebook = id === undefined ? USUAL_RULEBOOK : rulebookOf(id);
    if (rulebook === undefined) return UNKNOWN_RULES;
    const own = this.settingsFor(rulebook) as TableFixture["settings"];
    const merged = Object.entries(asked).map(([rule, parts]) => [rule, { ...own[rule], ...parts }] as const);
    const settings = rulebook.settingsSchema.safeParse({ ...own, ...Object.fromEntries(merged) });
    if (!settings.success) return UNKNOWN_RULES;
    const started = startOf(rulebook, paintedOf(this.log.game), teams, settings.data, {
      ticket,
      label,
      warned,
      ownSettings: own,
    });
    return this.start(`${ticket}-${this.options.newGameId().slice(0, 8)}`, rulebook, started, commandId);
  }

  /** Changes to a board that has this field painted on it. */
  setPaintedField(painted: Field): void {
    const { game } = this.log;
    const events = groundChange(game, groundOf(this.rules, painted, game.settings));
    if (events.length > 0) this.record(events);
  }

  /** Call this when the camera no longer knows who is who. It then makes no more calls in a play that has begun. */
  losePlayers(): void {
    const { length } = this.log.entries;
    this.foundAgainAt = length;
    this.forgetPlayers();
    this.afterRecord(this.log.events.slice(length));
  }

  /** Fixes who is who for a run that has been asked for. Nothing is logged unless `begin` is called. */
  prepareRun({ judged }: Turn): { readonly name: string; readonly judge: Judge | null; readonly begin: () => void } {
    const { rulebook, context, name } = this;
    const position = rulebook.start(context);
    const overruled = overruledIn(this.log.game);
    const judge = judged ? new OverruledJudge(rulebook.judge({ ...context, position }), overruled) : null;
    const started = this.sighted([{ type: "started", run: name, position }]);
    return { name, judge, begin: () => this.record(started) };
  }

  finishRun(name: string, run: FinishedRun): void {
    const advance = this.rules.review(this.context, run);
    this.lastRun = run.lastScene === null ? null : { name, run };
    this.record(this.sighted([{ type: "stopped", stoppage: run.stoppage, ...consequenceOf(advance, name, name) }]));
  }

  private get context(): Context {
    return contextOf(this.log.game, this.options.surroundings());
  }

  private get tableSettings(): SettingsByRulebook {
    const { next } = this;
    return {
      ...tableSettingsIn(this.log.events),
      ...(next?.settings !== undefined && { [next.rulebook.id]: next.settings }),
    };
  }

  private get name(): string {
    return `e${this.log.entries.length + 1}`;
  }

  private sighted(events: readonly GameEvent[], entered?: Move): readonly GameEvent[] {
    const { rules, context } = this;
    const { log, identifier, surroundings } = this.options;
    if (rules.figuring === undefined || !hasRoster(log.game)) return events;
    if (this.view.betweenPlays) identifier?.noteLineUp(rules.figuring.placesOf(context), context.scene?.tracks ?? []);
    const table = {
      game: log.game,
      figuring: rules.figuring,
      surroundings: { ...surroundings(), matches: identifier?.matches },
    };
    return withSightings(table, events, entered);
  }

  private settingsFor({ id, settingsSchema }: Rulebook): unknown {
    return settingsSchema.safeParse(this.tableSettings[id]).data ?? {};
  }

  private start(id: string, rules: Rulebook, opening: GameStarted, commandId: string): Reply {
    const started = withTableSettings(opening, this.tableSettings);
    this.rules = rules;
    this.log.begin(id, started, commandId);
    this.afterRecord([started]);
    return { ok: true };
  }

  private currentView(): Scorekeeper["shown"] {
    const { rulebook, context } = this;
    const view = rulebook.view(context);
    const question = this.log.game.questions.at(0);
    if (question === undefined) return { view, turn: rulebook.turnOf(context), amendable: rulebook.amendable(context) };
    // Counter-claims are offered from a position that leaves out the claim under review, so that none repeats it.
    const position = positionWithout(rulebook, context, question);
    const offers = claimsAmong((position === context.position ? view : rulebook.view({ ...context, position })).offers);
    return { view: { ...view, phase: "confirm", offers, clocks: [], faults: [] }, turn: null, amendable: [] };
  }

  private forgetPlayers(): void {
    const { position } = this.log.game;
    const forgotten = this.rules.forgetPlayers(position);
    if (forgotten !== position) this.log.append([{ type: "players-forgotten", position: forgotten }]);
  }

  private afterRecord(events: readonly GameEvent[]): void {
    for (const event of events) {
      const isOverridden = event.type === "settings-changed" && this.next?.rulebook === this.rules;
      if (event.type === "game-started" || isOverridden) this.next = undefined;
      if (event.type === "undone" && event.backTo <= this.foundAgainAt) this.forgetPlayers();
      const movesOn = ["moved", "started", "undone", "game-started"].includes(event.type);
      if (movesOn || (event.type === "settled" && event.upheld !== null)) this.lastRun = null;
    }
    this.refresh();
    if (this.view.betweenPlays) this.foundAgainAt = this.log.entries.length;
    this.options.onRecord(events);
  }

  private outcomeOf(seats: readonly Seat[], action: Exclude<GameAction, { type: "new-game" }>): Outcome {
    const { rules, name } = this;
    const input: DecisionContext = {
      game: this.log.game,
      rules,
      surroundings: this.options.surroundings(),
      seats,
      name,
    };
    switch (action.type) {
      case "challenge": {
        if (this.lastRun?.name !== action.run)
          return { reasons: ["Only the last run can be challenged, until play goes on."] };
        const scene = this.lastRun.run.sceneAt(captureSeconds(action.seconds));
        const moment = { run: action.run, seconds: scene?.seconds ?? captureSeconds(action.seconds) };
        return decide({ ...input, surroundings: { ...input.surroundings, scene } }, { ...action, moment });
      }
      case "amend":
        return amend(input, action.key, action.value);
      case "credit":
        return credit(input, action);
      case "undo":
        return this.log.lastStep?.backTo === action.backTo
          ? { events: [{ type: "undone", backTo: action.backTo, by: seats }] }
          : { reasons: ["The game has moved on since that preview. Look again."] };
      case "name-teams":
        if (this.log.game.fixture !== undefined) return { reasons: ["The desk names the sides of an event's game."] };
        return { events: [{ type: "teams-named", teams: action.teams }] };
      case "settings":
        return this.settingsChange(action.settings);
      default:
        return decide(input, action);
    }
  }

  private settingsChange(given: unknown): Outcome {
    const { rulebook } = this;
    const { game, events } = this.log;
    if (!this.view.betweenPlays || game.questions.length > 0 || ranSecondsOf(game) > 0)
      return { reasons: ["Settings can be changed only between plays."] };
    const parsed = rulebook.settingsSchema.safeParse(given);
    if (!parsed.success) return refusalOf(parsed.error);
    return { events: settingsChange(events, rulebook, parsed.data) };
  }
}
