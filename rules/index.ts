/** `buzzref/rules`: the rulebooks, their judges, and what a new detector is made of. It also runs in a browser. */
export type { Attacking, Field } from "../geometry/field.js";
export type { Direction, Point, Pose } from "../geometry/pose.js";
export type { Scene, Track } from "../geometry/track.js";
export type { Detector, Situation } from "./eleven-a-side/detectors/detector.js";
export { readFormation } from "./eleven-a-side/formation.js";
export { USUAL_HOUSE, type House } from "./eleven-a-side/house.js";
export { buzzballJudge } from "./eleven-a-side/judge.js";
export type { Play } from "./eleven-a-side/play.js";
export type { Call, Judge } from "./core/call.js";
export { crossing, touching, type Reading, type Topic } from "./core/judging/reading.js";
export type { Rulebook } from "./core/rulebook.js";
export type { Formation } from "./core/video-rules.js";
export type { Scoreboard, View } from "./core/view.js";
export { RULEBOOKS, rulebookOf } from "./rulebooks.js";
