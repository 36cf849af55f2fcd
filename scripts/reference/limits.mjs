/** The figures of limits.md that the code exports. */
import { CALIBRATION_FILE } from "../../dist/calibration/calibration-file.js";
import { CONTEST_LIMITS } from "../../dist/competition/contest/limits.js";
import { MAX_OWNERS } from "../../dist/competition/league/league.js";
import { MAX_COACHES, MAX_TABLES } from "../../dist/competition/tournament/commands.js";
import { ENTRY_LIST_MEGABYTES, LONGEST_ENTRY_NAME, LONGEST_NOTE } from "../../dist/controller/messages/desk-state.js";
import { MAX_RULES_UPLOAD_BYTES } from "../../dist/controller/messages/rules-file.js";
import { LONGEST_NAME, MAX_NAME_LETTERS } from "../../dist/controller/messages/setup-limits.js";
import { TEAM_LIMITS } from "../../dist/controller/messages/team-limits.js";
import { BENCH_LIMITS } from "../../dist/controller/messages/test-bench-terms.js";
import { VIDEO_LIMITS } from "../../dist/controller/messages/video-review.js";
import { LIMITS } from "../../dist/controller/platform/http/limits.js";
import { MAX_BYTES } from "../../dist/controller/platform/mqtt/signatures.js";
import { MAX_LINES, MAX_MEGABYTES } from "../../dist/controller/platform/sheets/grid.js";

const FIGURES = {
  ...LIMITS,
  calibrationMegabytes: CALIBRATION_FILE.megabytes,
  entryListMegabytes: ENTRY_LIST_MEGABYTES,
  listMegabytes: MAX_MEGABYTES,
  listLines: MAX_LINES,
  tableNameLetters: MAX_NAME_LETTERS,
  addressCharacters: LONGEST_NAME,
  deskNameLetters: LONGEST_ENTRY_NAME,
  noteLetters: LONGEST_NOTE,
  coaches: MAX_COACHES,
  tables: MAX_TABLES,
  owners: MAX_OWNERS,
  rulesKilobytes: MAX_RULES_UPLOAD_BYTES / 1024,
  rosterMegabytes: TEAM_LIMITS.fileMegabytes,
  teams: TEAM_LIMITS.teams,
  teamsAtOnce: TEAM_LIMITS.teamsAtOnce,
  players: TEAM_LIMITS.players,
  playerNameLetters: TEAM_LIMITS.playerNameLetters,
  positions: TEAM_LIMITS.positions,
  seasons: TEAM_LIMITS.seasons,
  seasonGames: TEAM_LIMITS.seasonGames,
  benchBases: BENCH_LIMITS.mostBases,
  benchSeconds: BENCH_LIMITS.seconds.most,
  benchNoteLetters: BENCH_LIMITS.noteLetters,
  contests: CONTEST_LIMITS.contests,
  entrants: CONTEST_LIMITS.entrants,
  videoMegabytes: VIDEO_LIMITS.bytes / 1024 ** 2,
  videoSeconds: VIDEO_LIMITS.seconds,
  videoFrames: VIDEO_LIMITS.frames,
  videoSidePx: VIDEO_LIMITS.sidePx,
  playSeconds: VIDEO_LIMITS.playSeconds,
  corrections: VIDEO_LIMITS.corrections,
  messageKilobytes: LIMITS.messageBytes / 1024,
  greetingSeconds: LIMITS.greetingMs / 1000,
  slowestKilobytes: LIMITS.slowestBody.bytes / 1024,
  slowestSeconds: LIMITS.slowestBody.withinMs / 1000,
  messagesPerSecond: LIMITS.messages.perSecond,
  messageBurst: LIMITS.messages.burst,
  tableMessagesPerSecond: LIMITS.tableMessages.perSecond,
  tableMessageBurst: LIMITS.tableMessages.burst,
  tableBytesPerSecond: LIMITS.tableBytes.perSecond,
  tableByteBurst: LIMITS.tableBytes.burst,
  upBytes: MAX_BYTES.up,
  downBytes: MAX_BYTES.down,
};

export const limitSections = () =>
  Object.fromEntries(Object.entries(FIGURES).map(([key, figure]) => [key, figure.toLocaleString("en-US")]));
