import type { ReactNode } from "react";
import type { Heat, HeatLane, LaneRuling } from "../../../../competition/contest/contest.js";
import { isHeatDisputed } from "../../../../competition/contest/heats.js";
import { CONTEST_LIMITS } from "../../../../competition/contest/limits.js";
import { cameraMarkOf, eighthsIn, inchesInWords } from "../../../../competition/contest/marks.js";
import type { BenchFlaw } from "../../../../controller/messages/test-bench.js";
import type { Answer } from "../../../../rules/core/plef.js";
import { COACHES, hasLastWord, holdsBoth, SEAT_NAMES, type Coach } from "../../../../rules/core/seats.js";
import { Checkbox, Form, FormField, type FormValues } from "../../../shared/form.js";
import { refuseNow } from "../../../shared/guard/requests.js";
import { AnswerButtons, GivenAnswer } from "../../call-review/answer-buttons.js";
import { flawsInWords } from "../figure-words.js";
import type { ContestProps } from "./contest-props.js";

type Props = ContestProps & { readonly heat: Heat };

const NOT_EIGHTHS = "Give each mark in inches and eighths, such as 5 3/8.";

function laneInWords(lane: HeatLane): string {
  const mark = cameraMarkOf(lane);
  if (mark === null) return `${flawsInWords(lane.flaws as BenchFlaw[])}. No mark`;
  const range =
    mark.least === mark.most ? "" : `, between ${inchesInWords(mark.least)} and ${inchesInWords(mark.most)}`;
  return `${inchesInWords(mark.eighths)} in${range}`;
}

/** plef.dispute: the referee's ruling or, at the screen that the coaches share, a named bystander's. */
function HeatRuling({ contest, heat, seats, send }: Props): ReactNode {
  const isReferee = seats.includes("referee");
  const rule = async ({ text, isTicked }: FormValues): Promise<boolean> => {
    const rulings = heat.lanes.map((lane): LaneRuling | null => {
      const typed = text(`lane ${lane.lane}`).trim();
      if (typed === "") return "rerun";
      const eighths = eighthsIn(typed);
      return !isTicked("ruler") && eighths === cameraMarkOf(lane)?.eighths ? "camera" : eighths;
    });
    const read = rulings.filter((ruling) => ruling !== null);
    if (read.length < rulings.length) {
      refuseNow([NOT_EIGHTHS]);
      return false;
    }
    const about = { contest: contest.id, heat: heat.number, version: heat.version };
    return send({ type: "rule", ...about, rulings: read, ...(!isReferee && { bystander: text("bystander") }) });
  };
  return (
    <Form draftName={`ruling ${contest.id} ${heat.number} ${heat.version}`} className="contest-form" onSend={rule}>
      <h3>{isReferee ? "Your ruling" : "A bystander rules"}</h3>
      <p className="quiet">Keep the camera&apos;s mark, type a ruler&apos;s, or empty a box to have him run again.</p>
      {!isReferee && <FormField label="His name" name="bystander" maxLength={CONTEST_LIMITS.nameLetters} required />}
      {heat.lanes.map((lane) => {
        const mark = cameraMarkOf(lane);
        const label = `${contest.entrants[lane.entrant - 1].name}, in inches`;
        return (
          <FormField
            key={lane.lane}
            label={label}
            name={`lane ${lane.lane}`}
            defaultValue={mark ? inchesInWords(mark.eighths) : ""}
          />
        );
      })}
      <Checkbox label="All of these were read from a ruler" name="ruler" />
      <button>Rule</button>
    </Form>
  );
}

/** A heat is reviewed as a call is: it counts once both coaches agree, or somebody has ruled. */
export function HeatReview(props: Props): ReactNode {
  const { contest, heat, seats, send } = props;
  const isDisputed = isHeatDisputed(heat);
  const answer = (given: Answer, coach?: Coach): void =>
    void send({ type: "answer", contest: contest.id, heat: heat.number, version: heat.version, coach, answer: given });
  return (
    <section className="card heat-review" aria-label="The heat under review">
      <h2>Heat {heat.number}</h2>
      <ol className="heat-lanes">
        {heat.lanes.map((lane) => (
          <li key={lane.lane}>
            <bdi>{contest.entrants[lane.entrant - 1].name}</bdi>: <span>{laneInWords(lane)}</span>
          </li>
        ))}
      </ol>
      {holdsBoth(seats) && !isDisputed && (
        <div className="moves">
          <button className="primary" onClick={() => answer("agree")}>
            Both agree
          </button>
          <button onClick={() => answer("disagree")}>Run it again</button>
        </div>
      )}
      {COACHES.map((coach) => (
        <div key={coach} className="coach" role="group" aria-label={SEAT_NAMES[coach]}>
          <h3 className="caption">{SEAT_NAMES[coach]}</h3>
          <GivenAnswer given={heat.answers[coach]} />
          {seats.includes(coach) && (
            <div className="answer-buttons">
              <AnswerButtons given={heat.answers[coach]} onAnswer={(given) => answer(given, coach)} />
            </div>
          )}
        </div>
      ))}
      {isDisputed && (hasLastWord(seats) ? <HeatRuling {...props} /> : <p role="status">The referee will rule.</p>)}
    </section>
  );
}
