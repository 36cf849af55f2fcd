import { FORGET_LINK_MS, SILENCE_MS } from "../../firmware-protocol/limits.js";

/** Every wait that the host keeps, in milliseconds. */
export const TIMEOUTS = {
  /** How often deadlines are looked at, and so how late one may be noticed. */
  tickMs: 10,
  /** Between repeats of PING, RUN or STOP: four may be lost before the board hears silence. */
  repeatMs: 50,
  /** Between repeats of HELLO, which an Arduino's bootloader swallows. */
  helloRepeatMs: 250,
  /** For a first answer. Opening the port resets an Arduino, which then spends about 1.4 s in its bootloader. */
  handshakeMs: 5000,
  /** Without an answer before the board counts as lost. Also bounds the repeats of a RUN, so that none starts late. */
  answerMs: 250,
  /** How long a lost board may still be running: it is sent only STOP, so by then it has heard that or nothing. */
  mayBeOnMs: SILENCE_MS,
  /** Without `keepAlive` before the pings cease. It is due every 100 ms, so one slow turn of the loop is forgiven. */
  ownerStallMs: 250,
  /** A gap between ticks this long means that the process itself was held up, and may have answers waiting unread. */
  processStallMs: 100,
  /** Since the board last surely heard us, before the link is renewed: a RUN and its repeats must beat its forgetting. */
  linkLapseMs: FORGET_LINK_MS - SILENCE_MS,
} as const;
