import type { Command } from "commander";

interface Options {
  readonly calibration: string;
  readonly play?: string;
  readonly json?: true;
}

async function run(path: string, options: Options): Promise<void> {
  const { readCalibration, readPlay } = await import("./files.js");
  const { analyze } = await import("../review/analysis.js");
  const { AnalysisJson } = await import("../review/analysis-json.js");
  const { AnalysisText } = await import("../review/analysis-text.js");
  const play = options.play === undefined ? null : await readPlay(options.play);
  const calibration = await readCalibration(options.calibration);
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
  const write = (text: string): void => void process.stdout.write(text);
  const output = options.json ? new AnalysisJson(write) : new AnalysisText(write, play !== null);
  output.end(await analyze({ path, calibration, play }, (scene) => output.add(scene)));
}

export function addAnalyzeCommand(program: Command): void {
  program
    .command("analyze")
    .description("Track the bases in a video of one play, and make its calls.")
    .argument("<video>", "any video that ffmpeg reads, starting with the players at rest")
    .requiredOption("--calibration <file>", "the table's calibration, from `buzzref calibrate`")
    .option("--play <file>", "what the offense declared; without it the bases are only tracked")
    .option("--json", "print every frame's bases and every call as JSON")
    .addHelpText("after", "\nExample:\n  buzzref analyze clip.mp4 --calibration calibration.json --play play.json")
    .action(run);
}
