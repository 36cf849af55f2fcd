import { Option, type Command } from "commander";
import type { Address } from "../server/http.js";
import { notEmpty, wholeNumberUpTo } from "./serve.js";

/** Next to the table's, so that both can run at once. */
const DEFAULT_PORT = 8621;

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("Serve a page that judges a phone video, with no rig and no picture of the empty board.")
    .option("--host <address>", "where to listen; 0.0.0.0 lets a phone upload", notEmpty, "127.0.0.1")
    .addOption(
      new Option("--port <number>", "0 takes any free port")
        .env("PORT")
        .argParser(wholeNumberUpTo(65535))
        .default(DEFAULT_PORT),
    )
    .action(async (address: Address) => {
      const { serveReview } = await import("./serve-review.js");
      await serveReview(address);
    });
}
