import { useEffect, useRef, useState } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import { holdsBoth } from "../../../rules/core/seats.js";
import type { TableProps } from "../client/table-props.js";
import { claimInNumbers, claimInWords } from "../call-review/claim-words.js";
import { canSpeak, enableSoundOnGesture, speak } from "../speaker.js";

const STORAGE_KEY = "buzzref-speaks";

export interface Speaking {
  readonly isOn: boolean;
  readonly setOn: (isOn: boolean) => void;
}

/** A browser that blocks cookies throws at any use of its storage. */
function storedChoice(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

function storeChoice(choice: string): void {
  try {
    localStorage.setItem(STORAGE_KEY, choice);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** The current announcement, with a key that keeps it from being spoken twice. */
function announcementOf(state: TableState): readonly [key: string, words: string] {
  const { game, view, playByPlay } = state;
  const question = game.questions.at(0);
  if (question?.claim) {
    const doubt = question.call?.certainty === "unclear" && question.version === 1 ? "Unclear. " : "";
    const words = claimInNumbers(state, question) ?? `${claimInWords(state, question.claim)}.`;
    return [`${question.id} ${question.version}`, doubt + words];
  }
  const key = `${game.id} ${playByPlay.at(-1)?.line ?? 0}`;
  if (!view.betweenPlays)
    return [`${key} ${view.headline}`, game.running || game.runs.length === 0 ? "" : view.headline];
  const { situation, ballOn, score, result } = view.scoreboard;
  const scoreLine = `${game.teams.home} ${score.home}, ${game.teams.visitor} ${score.visitor}.`;
  return [
    key,
    ballOn === null
      ? `${view.headline}. ${result === null ? scoreLine : view.detail}`
      : `${situation ?? "Ball"} at ${ballOn}.`,
  ];
}

const aloud = (words: string): string => words.replace(/\bopp\b/g, "the opponent's").replace(/&/g, "and");

/** Speaks each call and each new down. By default, only the screen that the coaches share speaks. */
export function useSpokenCalls({ state, seats }: TableProps): Speaking {
  const [chosen, choose] = useState(storedChoice);
  const isOn = canSpeak() && (chosen === null ? holdsBoth(seats) : chosen === "on");
  const [key, words] = announcementOf(state);
  const spokenKey = useRef(key);
  useEffect(enableSoundOnGesture, []);
  useEffect(() => {
    if (spokenKey.current === key) return;
    spokenKey.current = key;
    if (isOn && words !== "") speak(aloud(words));
  }, [key, words, isOn]);
  return {
    isOn,
    setOn(on) {
      storeChoice(on ? "on" : "off");
      choose(on ? "on" : "off");
    },
  };
}
