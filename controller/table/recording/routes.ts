import { Readable } from "node:stream";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { z } from "zod";
import type { Question } from "../../../rules/core/events.js";
import type { CloseUp } from "../../../vision/vision.js";
import { clipName, type Footage } from "../../messages/replay.js";
import type { TableState } from "../../messages/table-state.js";
import type { HttpApp } from "../../platform/http/http.js";
import { HttpError } from "../../platform/http/refusals.js";
import { digits } from "../../platform/http/requests.js";
import type { GameArchive } from "../storage/game-archive.js";
import type { RecordingReader } from "./recorder.js";
import type { RunRecord } from "./run-record.js";
import { exportName, PLAIN_NAME, type RunName } from "./recording-store.js";

const RUN = "/api/games/:game/runs/:run";
const NO_SUCH_RUN = "This table has no such game, or that game has no such run.";
const NO_PICTURE = "No picture is kept of that frame.";

const runParams = z.object({
  game: z.string().regex(PLAIN_NAME, NO_SUCH_RUN).describe("The game's id."),
  run: z.string().regex(PLAIN_NAME, NO_SUCH_RUN).describe("The run's name, as the game's state lists it."),
});

const frameParams = runParams.extend({ frame: digits(NO_PICTURE).describe("The frame's number in the run.") });

/** Frames are counted apart from other requests, so that watching a replay cannot lock a phone out of its table. */
const FRAMES_A_MINUTE = 3000;
const EXPORTS_A_MINUTE = 20;
const CLIPS_A_MINUTE = 6;

export interface ReplayOptions {
  readonly recordings: RecordingReader;
  readonly archive: GameArchive;
  readonly loop: { readonly state: Pick<TableState, "game" | "rig"> };
}

const perMinute = (max: number): object => ({ rateLimit: { max, timeWindow: "1 minute" } });

/** house.proposal: the pages are sent a veiled question without its call. */
const isVeiled = ({ veiled, call }: Question): boolean => veiled && call === null;

/** The system's own message would reveal a path, so its code is given instead. */
function throwUnreadable(cause: unknown): never {
  const { code, message } = cause as NodeJS.ErrnoException;
  throw new Error(`The recording cannot be read (${code ?? message}).`, { cause });
}

/** An error with no code is one of Buzzref's own sentences, such as that ffmpeg is missing. */
function throwUnmade(cause: unknown): never {
  const { code, message } = cause as NodeJS.ErrnoException;
  throw new HttpError(503, code === undefined ? message : `The video could not be made (${code}).`);
}

/** Serves a table's recordings to its pages. */
export class Replays {
  constructor(private readonly options: ReplayOptions) {}

  addRoutes(app: HttpApp): void {
    const { recordings } = this.options;

    app.get(
      RUN,
      { schema: { summary: "Gives a run's situation, calls and rulings.", params: runParams } },
      async ({ params }) => (await this.recordOf(params)).story,
    );

    app.get(
      `${RUN}/footage`,
      { schema: { summary: "Gives the tracks in every frame of a run.", params: runParams } },
      async ({ params, headers }, reply): Promise<Footage> => {
        await this.recordOf(params);
        const packed = Buffer.from(await recordings.footage(params).catch(throwUnreadable));
        const acceptsGzip = headers["accept-encoding"]?.includes("gzip") === true;
        if (acceptsGzip) void reply.header("content-encoding", "gzip");
        return reply.type("application/json").send(acceptsGzip ? packed : await promisify(gunzip)(packed));
      },
    );

    app.get(
      `${RUN}/frames/:frame`,
      {
        schema: { summary: "Gives one frame of a run.", params: frameParams, produces: ["image/jpeg"] },
        config: perMinute(FRAMES_A_MINUTE),
      },
      async ({ params: { game, run, frame } }, reply) => {
        const jpeg = await recordings.jpeg({ game, run }, frame).catch(throwUnreadable);
        if (jpeg === null) throw new HttpError(404, NO_PICTURE);
        return reply.type("image/jpeg").header("cache-control", "private, max-age=3600").send(jpeg);
      },
    );

    app.get(
      `${RUN}/export.zip`,
      {
        schema: {
          summary: "Gives all that is needed to judge a run again.",
          params: runParams,
          produces: ["application/zip"],
        },
        config: perMinute(EXPORTS_A_MINUTE),
      },
      async ({ params }, reply) => {
        const zip = await recordings.export(await this.recordOf(params)).catch(throwUnreadable);
        if (typeof zip === "string") throw new HttpError(404, zip);
        return reply
          .type("application/zip")
          .header("content-disposition", `attachment; filename="${exportName(params)}.zip"`)
          .send(Readable.fromWeb(zip));
      },
    );

    app.get(
      `${RUN}/clip.mp4`,
      {
        schema: {
          summary: "Gives a run's whole play as a short video, with its outlines, margins and rulings.",
          params: runParams,
          produces: ["video/mp4"],
        },
        config: perMinute(CLIPS_A_MINUTE),
      },
      async ({ params }, reply) => {
        const { story } = await this.recordOf(params);
        const records = await Promise.all(story.playRuns.map((run) => this.recordOf({ game: params.game, run })));
        const labels = this.options.loop.state.rig.simulated === true ? ["Simulated table"] : [];
        const stories = records.map((record) => record.story);
        const mp4 = await recordings.clip(stories, labels).catch(throwUnmade);
        if (typeof mp4 === "string") throw new HttpError(404, mp4);
        return reply
          .type("video/mp4")
          .header("content-disposition", `attachment; filename="${clipName(story)}"`)
          .send(mp4);
      },
    );
  }

  /** The enlarged frames of a call that is waiting to be settled, made from its run's recording. */
  async closeUpsOf(callId: string): Promise<CloseUp[]> {
    const { recordings, loop } = this.options;
    const { id: game, questions } = loop.state.game;
    const { call, moment } = questions.find(({ id }) => id === callId) ?? {};
    if (!call || !moment) return [];
    return recordings.closeUps({ game, run: moment.run }, call).catch(() => []);
  }

  private async recordOf({ game, run }: RunName): Promise<RunRecord> {
    const { archive, loop } = this.options;
    const record = await archive.query(game, "run", { game, run });
    if (record === null) throw new HttpError(404, NO_SUCH_RUN);
    if (loop.state.game.id !== game) return record;
    const veiled = loop.state.game.questions.filter(isVeiled).map(({ id }) => id);
    const matters = record.story.matters.filter(({ id }) => !veiled.includes(id));
    return { ...record, story: { ...record.story, matters } };
  }
}
