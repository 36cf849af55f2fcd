/** A fresh thread for one measurement, so that none runs on code that another has warmed. */
import { parentPort, workerData } from "node:worker_threads";
import { decisionDelays } from "./decision-delay.js";
import { frameCost } from "./frame-cost.js";
import { matchCost } from "./match-cost.js";
import { stage } from "./stage.js";

const JOBS = { frameCost, decisionDelays, stage, matchCost };
export type Jobs = typeof JOBS;

const { name, input } = workerData as { name: keyof Jobs; input: never };
parentPort?.postMessage(await JOBS[name](input));
