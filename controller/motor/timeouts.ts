import { FORGET_LINK_MS, SILENCE_MS } from "../../firmware-protocol/limits.js";

/** All of the host's timeouts and intervals, in milliseconds. */
export const TIMEOUTS = {
  /** How often deadlines are checked, and so how late one may be noticed. */
  tickMs: 10,
  /** Replaces `tickMs` while a Buzzref board is known to be off, since waking so often is much of an idle table's work. */
  idleTickMs: 25,
  /** The interval between repeats of PING, RUN or STOP. Four may be lost before the board cuts the motor. */
  repeatMs: 50,
  /** The interval between repeats of HELLO, which an Arduino's bootloader discards. */
  helloRepeatMs: 250,
  /**
   * The wait for a first answer. Opening the port resets an Arduino, which then spends about 1.4 s in its bootloader.
   */
  handshakeMs: 5000,
  /**
   * The wait for an answer before the board counts as lost. It also bounds the repeats of a RUN, so that none starts
   * late.
   */
  answerMs: 250,
  /**
   * How long a lost board may still be running. It is sent only STOP, so by then it has either received that or timed
   * out.
   */
  mayBeOnMs: SILENCE_MS,
  /**
   * Replaces `mayBeOnMs` if a RUN is unanswered. That RUN may be delayed, and is valid until the board forgets the
   * link.
   */
  mayYetStartMs: FORGET_LINK_MS + SILENCE_MS,
  /**
   * The pings cease after this long without `keepAlive`. It is due every 100 ms, so one slow turn of the loop is
   * tolerated.
   */
  ownerStallMs: 250,
  /** A gap between ticks this long means that the process itself was held up, and may have answers waiting unread. */
  processStallMs: 100,
  /**
   * The link is renewed after this long without an acknowledged line, so that a RUN and its repeats arrive before the
   * board forgets it.
   */
  linkLapseMs: FORGET_LINK_MS - SILENCE_MS,
  /** A press that may have lain unread for this long is no longer a fresh action. */
  stalePressMs: 250,
  /** The interval between searches for a relay that is not connected. */
  searchMs: 250,
  /** The longest wait before a silent port that may be our board's is opened again. The waits double up to this. */
  maxReprobeMs: 30_000,
  /** The interval between listings of the other ports, which are made only while the motor is off. */
  otherPortsMs: 5000,
  /** The wait for a Modbus reply. At 9600 baud an exchange takes 17 ms, and a USB adapter may buffer it for 16 more. */
  modbusReplyMs: 80,
  /** After this long, a Modbus reply that has not come is taken as lost rather than late. */
  modbusLateMs: 2000,
  /** Modbus RTU separates its frames by three and a half characters of silence. */
  modbusGapMs: 4,
  /** A ready-made relay counts as lost after this long without a report, which lets several exchanges fail. */
  readyMadeAnswerMs: 500,
  /** The interval between the OFFs that are sent to an idle LCUS-1. */
  lcusIdleMs: 250,
  /** How long DTR is held low before a reset, which lets the capacitor on an Arduino's reset pin discharge. */
  resetLowMs: 250,
  /** The wait after a reset. Either bootloader can receive within 0.1 s, and listens for about 1 s. */
  bootloaderStartMs: 400,
  /** The wait for a bootloader's answer. It has given up by then itself, having heard nothing more. */
  bootloaderAnswerMs: 1500,
} as const;
