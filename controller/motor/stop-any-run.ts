import { randomInt } from "node:crypto";
import type { Duplex } from "node:stream";
import { MAX_SEQ } from "../../firmware-protocol/limits.js";
import { systemClock, type Clock } from "./clock.js";
import { Requests } from "./requests.js";
import { TIMEOUTS } from "./timeouts.js";
import { Wire } from "./wire.js";
import { describeTrouble } from "./wording.js";

/**
 * Sends STOP until the board answers one with OFF, then destroys the stream. There is no handshake: STOP needs none,
 * and HELLO would take the link from a program that shares the port. That program also reads some of our answers, and
 * we some of its own, so ours are told apart by numbering them from a random place.
 */
export async function stopAnyRun(line: Duplex, name: string, clock: Clock = systemClock): Promise<void> {
  const requests = new Requests(randomInt(MAX_SEQ));
  let finish: (result: "off" | "unanswered" | "unplugged") => void;
  const finished = new Promise<Parameters<typeof finish>[0]>((resolve) => (finish = resolve));
  const wire = new Wire(line, {
    onReport({ seq, report }) {
      if (requests.awaits(seq) && report.word === "STATE" && !report.on) finish("off");
    },
    onGone: () => finish("unplugged"),
  });

  const giveUpAtMs = clock.nowMs() + TIMEOUTS.handshakeMs;
  const ask = (): void => {
    if (clock.nowMs() >= giveUpAtMs) finish("unanswered");
    else wire.send(requests.open(clock.nowMs()), { word: "STOP" });
  };
  ask();
  const stopAsking = clock.every(TIMEOUTS.repeatMs, ask);
  const result = await finished;
  stopAsking();
  await wire.close();
  if (result !== "off") throw new Error(describeTrouble(result, name));
}
