import type { Field } from "../../../geometry/field.js";
import { PlayTimeJudge } from "../../core/judging/play-time-judge.js";
import { termFor } from "../../core/rulebook.js";
import { yardLineName } from "../../core/scrimmage.js";
import type { CallDescription, ReportablePlay, VideoRules } from "../../core/video-rules.js";
import { situationOf } from "../detectors/detector.js";
import { STOP_RULES, stopReadings } from "../detectors/stop-rules.js";
import { USUAL_HOUSE, type House } from "../house.js";
import { buzzballJudge } from "../judge.js";
import { offenseIn, type Play } from "../play.js";
import { vocabulary } from "../vocabulary.js";
import { CheckedJudge } from "./checked-judge.js";
import { lineUpRules, playAtSnap } from "./line-up-rules.js";

/** The sentences for calls that no stop rule makes. */
const SENTENCES: Readonly<Partial<Record<string, Omit<CallDescription, "name">>>> = {
  fallen: { happened: "The carrier fell.", mayHaveHappened: "The carrier may have fallen." },
  unseen: {
    happened: "The carrier could not be watched.",
    mayHaveHappened: "The carrier may have been touched out of the camera's sight.",
  },
};

const describe = (kind: string): CallDescription =>
  STOP_RULES.find(({ topic }) => topic.kind === kind) ?? {
    name: termFor(vocabulary, kind).name,
    happened: "",
    mayHaveHappened: "",
    ...SENTENCES[kind],
  };

export function reportablePlayOf(play: Play, field: Field, house: House): ReportablePlay {
  const { call, lineOfScrimmage, attacking, carrier, mobileBase } = play;
  const situation = situationOf(play, field, house);
  const from = yardLineName(lineOfScrimmage, attacking, field);
  return {
    rulebookName: vocabulary.name,
    offense: offenseIn(play),
    lineOfScrimmage,
    attacking,
    carrier,
    summary: `${call === "run" ? "Run" : "Pass"} from ${from}, going ${attacking}, with the quarterback on ${mobileBase ? "a mobile" : "an immobile"} base.`,
    stopReadings: (scene) => stopReadings(situation, scene),
    describe,
  };
}

export const videoRules: VideoRules = {
  ...lineUpRules,
  start(declaration, field, first, stated) {
    const play = playAtSnap(declaration);
    const judge = new CheckedJudge(new PlayTimeJudge(buzzballJudge(play, field)), play, field, first, stated);
    return { play: reportablePlayOf(play, field, USUAL_HOUSE), judge };
  },
};
