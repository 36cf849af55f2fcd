/** The figures on a player's line. Each is a plain sum over plays, so that games add up to a season. */
import { isKickAtGoal, isTackle } from "../core/credits/credits.js";
import type { CreditRole } from "../core/credits/roles.js";
import { hasFumble, isOwnScore, isPuntReturn, isReturn, isSack, isThrown } from "../core/play-kinds.js";
import type { PlayFigures } from "../core/report.js";
import { rounded, scoreKindOf } from "./sheet.js";

/** What a play adds to the figure of the player in one role. `isCredited` says whether anybody is credited for it. */
type Share = (play: PlayFigures, isCredited: boolean) => number | boolean;

interface FigureRule {
  readonly group: string;
  /** The heading of its column within the group. */
  readonly short: string;
  readonly name: string;
  readonly shares: Readonly<Partial<Record<CreditRole, Share>>>;
}

const figure = (group: string, short: string, name: string, shares: FigureRule["shares"]): FigureRule => ({
  group,
  short,
  name,
  shares,
});

const once: Share = () => true;
const gain: Share = ({ gainYards }) => gainYards;
const isTouchdown = (play: PlayFigures): boolean => scoreKindOf(play) === "touchdown";
/** After a fumble, the touchdown is the recoverer's. */
const touchdown: Share = (play) => isTouchdown(play) && !hasFumble(play);
const isComplete = ({ pass }: PlayFigures): boolean => pass === "complete";
const isFieldGoal = ({ type }: PlayFigures): boolean => type === "field-goal";
const isExtraPoint = (play: PlayFigures): boolean => play.type === "try" && isKickAtGoal(play);
const isMade =
  (isKick: (play: PlayFigures) => boolean): Share =>
  (play) =>
    isKick(play) && isOwnScore(play);
const wasTackled: Share = (play, isCredited) => isTackle(play) || isCredited;

/** The figures are in the order in which they are shown. */
export const PLAYER_FIGURES = {
  rushes: figure("Rushing", "Att", "Rushes", { rusher: once }),
  rushingYards: figure("Rushing", "Yds", "Rushing yards", { rusher: gain }),
  rushingTouchdowns: figure("Rushing", "TD", "Rushing touchdowns", { rusher: touchdown }),
  completions: figure("Passing", "Cmp", "Completions", { passer: isComplete }),
  passes: figure("Passing", "Att", "Passes", { passer: isThrown }),
  passingYards: figure("Passing", "Yds", "Passing yards", { passer: (play) => isComplete(play) && play.gainYards }),
  passingTouchdowns: figure("Passing", "TD", "Passing touchdowns", {
    passer: (play, isCredited) => isComplete(play) && touchdown(play, isCredited),
  }),
  interceptionsThrown: figure("Passing", "Int", "Interceptions thrown", {
    passer: ({ pass }) => pass === "intercepted",
  }),
  timesSacked: figure("Passing", "Sck", "Times sacked", { passer: isSack }),
  receptions: figure("Receiving", "Rec", "Receptions", { receiver: once }),
  receivingYards: figure("Receiving", "Yds", "Receiving yards", { receiver: gain }),
  receivingTouchdowns: figure("Receiving", "TD", "Receiving touchdowns", { receiver: touchdown }),
  kickReturns: figure("Returns", "KR", "Kick returns", { returner: isReturn }),
  // kick.returner: he starts on his own goal line.
  kickReturnYards: figure("Returns", "Yds", "Kick return yards", {
    returner: (play) => isReturn(play) && (play.toYards ?? 0),
  }),
  puntReturns: figure("Returns", "PR", "Punt returns", { returner: isPuntReturn }),
  puntReturnYards: figure("Returns", "Yds", "Punt return yards", { returner: (play) => play.puntReturnYards ?? 0 }),
  recoveries: figure("Returns", "FR", "Fumbles recovered", { recoverer: once }),
  returnTouchdowns: figure("Returns", "TD", "Return touchdowns", {
    returner: touchdown,
    interceptor: touchdown,
    recoverer: isTouchdown,
  }),
  fieldGoalsMade: figure("Kicking", "FG", "Field goals made", { kicker: isMade(isFieldGoal) }),
  fieldGoals: figure("Kicking", "FGA", "Field goals tried", { kicker: isFieldGoal }),
  extraPointsMade: figure("Kicking", "XP", "Extra points made", { kicker: isMade(isExtraPoint) }),
  extraPoints: figure("Kicking", "XPA", "Extra points tried", { kicker: isExtraPoint }),
  punts: figure("Kicking", "Punts", "Punts", { kicker: ({ type }) => type === "punt" }),
  tackles: figure("Defense", "Tkl", "Tackles", { tackler: wasTackled }),
  sacks: figure("Defense", "Sck", "Sacks", { tackler: isSack }),
  interceptions: figure("Defense", "Int", "Interceptions", { interceptor: once }),
};

export type PlayerFigure = keyof typeof PLAYER_FIGURES;
export type PlayerFigures = Readonly<Record<PlayerFigure, number>>;

export const PLAYER_FIGURE_KEYS = Object.keys(PLAYER_FIGURES) as readonly PlayerFigure[];

const figuresBy = (valueOf: (key: PlayerFigure) => number): PlayerFigures =>
  Object.fromEntries(PLAYER_FIGURE_KEYS.map((key) => [key, valueOf(key)])) as PlayerFigures;

/** What one role in one play adds to a line. */
export const figuresInRole = (play: PlayFigures, role: CreditRole, isCredited: boolean): PlayerFigures =>
  figuresBy((key) => Number(PLAYER_FIGURES[key].shares[role]?.(play, isCredited) ?? 0));

export const sumOfFigures = (list: readonly PlayerFigures[]): PlayerFigures =>
  figuresBy((key) => rounded(list.reduce((sum, figures) => sum + figures[key], 0)));
