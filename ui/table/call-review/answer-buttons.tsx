import type { ReactNode } from "react";
import { ANSWERS, type Answer } from "../../../rules/core/plef.js";

const WORDS: Readonly<Record<Answer, { sign: string; ask: string; given: string }>> = {
  agree: { sign: "✓", ask: "Agree", given: "Agrees" },
  disagree: { sign: "✕", ask: "Disagree", given: "Disagrees" },
  unsure: { sign: "?", ask: "Unsure", given: "Is unsure" },
};

export function GivenAnswer({ given }: { readonly given: Answer | undefined }): ReactNode {
  return (
    <p className="given" data-answer={given} aria-live="polite">
      {given === undefined ? "To answer" : WORDS[given].given}
    </p>
  );
}

interface Props {
  readonly answers?: readonly Answer[];
  readonly given: Answer | undefined;
  readonly onAnswer: (answer: Answer) => void;
}

export function AnswerButtons({ answers = ANSWERS, given, onAnswer }: Props): ReactNode {
  return answers.map((answer) => (
    <button key={answer} data-answer={answer} aria-pressed={given === answer} onClick={() => onAnswer(answer)}>
      <i aria-hidden="true">{WORDS[answer].sign}</i>
      {WORDS[answer].ask}
    </button>
  ));
}
