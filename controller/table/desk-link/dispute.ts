import { moveInWords, rulingsOn } from "../../../rules/core/move-words.js";
import { answersInWords } from "../../../rules/core/play-by-play.js";
import { isDisputed } from "../../../rules/core/plef.js";
import { limitsXMmIn } from "../../../rules/core/view.js";
import type { Dispute, Sent } from "../../messages/hall-wire.js";
import type { TableState } from "../../messages/table-state.js";
import { wordingOf } from "../../messages/wording.js";

/** plef.dispute: this gives all that a referee needs to rule from the desk. `origin` is the address of the table's pages. */
export function disputeIn(state: TableState, origin: string | null): Sent<Dispute> | null {
  const { game, view } = state;
  const question = game.questions.at(0);
  if (question === undefined || !isDisputed(question, game.answers)) return null;
  const wording = wordingOf(state);
  const claim = question.claim ?? question.first;
  const { period, situation, ballOn } = view.scoreboard;
  const run = state.rig.hasCamera ? (question.moment?.run ?? game.runs.at(-1)?.name) : undefined;
  const plain = view.offers.filter(({ asks = {} }) =>
    [asks.player, asks.coach, asks.yards].every((part) => part === undefined),
  );
  return {
    game: game.id,
    callId: question.id,
    callVersion: question.version,
    teams: game.teams,
    situation: [period, situation, ballOn].filter((part) => part !== null).join(", "),
    claim: moveInWords(wording, claim),
    answers: answersInWords(game.answers, game.teams),
    call: question.call,
    limitsXMm: limitsXMmIn(view, game.field),
    rulings: rulingsOn(question, wording),
    others: plain.flatMap(({ label, move: bare, asks }) => {
      const move = asks?.spot === undefined ? bare : { ...bare, spot: claim.spot ?? asks.spot };
      if (asks?.thrown === undefined) return { label, move };
      return asks.thrown.answers.map(({ label: who, thrown }) => ({
        label: `${label}: ${who.toLowerCase()}`,
        move: { ...move, thrown },
      }));
    }),
    citations: state.vocabulary.citations,
    attacking: view.ball.attacking,
    field: game.field,
    replayUrl: origin === null || run === undefined ? null : `${origin}/replay.html?game=${game.id}&run=${run}`,
  };
}
