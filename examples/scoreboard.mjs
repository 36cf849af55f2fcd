// Prints a table's score whenever it changes: node scoreboard.mjs http://127.0.0.1:8620
import { io } from "socket.io-client";

/** @type {import("socket.io-client").Socket<import("buzzref/messages").ServerEvents>} */
const table = io(process.argv[2] ?? "http://127.0.0.1:8620", { transports: ["websocket"] });

let shown = "";
table.on("state", ({ game: { teams }, view: { scoreboard } }) => {
  const { score, period, situation } = scoreboard;
  const line = `${teams.home} ${score.home}, ${teams.visitor} ${score.visitor} | ${period} | ${situation ?? ""}`;
  if (line !== shown) console.log((shown = line));
});
table.on("connect_error", ({ message }) => console.error(`No table yet: ${message}`));
