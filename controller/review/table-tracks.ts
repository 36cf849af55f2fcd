/**
 * An exported run is judged from the tracks that its table measured. A second measurement cannot stand in for them: its
 * pictures are compressed, some may be missing, and its tracker has not watched the earlier plays. Any of those can tip
 * a call that is near its limit.
 */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { distanceMm } from "../../geometry/pose.js";
import { captureSeconds } from "../../geometry/time.js";
import type { Scene, SceneDoubt, Track, TrackDoubt } from "../../geometry/track.js";
import { SCENE_DOUBTS, TRACK_DOUBTS } from "../../rules/core/judging/doubts.js";
import { readJson } from "../platform/files/files.js";

/** A container may round its frames' times to milliseconds. */
const SAME_FRAME_SECONDS = 0.001;

/** Two good fits of one base lie well within this distance of each other, even where the video is at its poorest. */
const SAME_PLACE_MM = 2;

const time = z.number().transform(captureSeconds);
const size = z.number().min(0);
const point = z.object({ xMm: z.number(), yMm: z.number() });
const pose = point.extend({ headingDeg: z.number() });
const uncertainty = z.object({ alongMm: size, acrossMm: size, headingDeg: size });

const trackSchema = z.object({
  id: z.string(),
  jersey: z.enum(["dark", "light"]),
  pose,
  outline: z.object({ lengthMm: size, widthMm: size, frontRadiusMm: size, rearRadiusMm: size }),
  uncertainty,
  sharedSigma: point.optional(),
  state: z.enum(["seen", "hidden", "fallen"]),
  wellFitted: z.boolean(),
  doubt: z.enum(Object.keys(TRACK_DOUBTS) as TrackDoubt[]).optional(),
  obscured: z.literal(true).optional(),
  contacts: z.array(z.object({ id: z.string(), overlapMm: z.number(), pressed: z.boolean() })).optional(),
  fellSeconds: time.optional(),
});

const sceneSchema = z.object({
  seconds: time,
  partial: z.boolean().optional(),
  tracks: z.array(trackSchema).max(100),
  doubt: z.enum(Object.keys(SCENE_DOUBTS) as SceneDoubt[]).nullable(),
  unexplainedMm2: z.number().optional(),
  ball: z.object({ pose, lengthMm: size, widthMm: size, uncertainty, state: z.enum(["seen", "hidden"]) }).nullish(),
});

const tracksFileSchema = z.object({ videoStartSeconds: z.number(), scenes: z.array(sceneSchema).min(1) });

function movedBack(scene: Scene, bySeconds: number): Scene {
  const tracks = scene.tracks.map((track) =>
    track.fellSeconds === undefined ? track : { ...track, fellSeconds: captureSeconds(track.fellSeconds - bySeconds) },
  );
  return { ...scene, seconds: captureSeconds(scene.seconds - bySeconds), tracks };
}

const isMeasured = ({ state, wellFitted }: Track): boolean => state === "seen" && wellFitted;

/** Whether the video plainly shows this base elsewhere, and no other base in its place. */
const isContradicted = (track: Track, video: Scene): boolean =>
  isMeasured(track) &&
  video.doubt === null &&
  video.tracks.some((other) => other.id === track.id && isMeasured(other)) &&
  video.tracks.every((other) => distanceMm(other.pose, track.pose) > SAME_PLACE_MM);

/** Hands out a table's scenes by the video's clock. A base that the video contradicts can make no clear call. */
export class TableTracks {
  private readonly contradicted = new Set<string>();

  constructor(private readonly scenes: Scene[]) {}

  get notes(): string[] {
    const ids = [...this.contradicted].join(", ");
    return ids === "" ? [] : [`In some frames the video does not show ${ids} where tracks.json says.`];
  }

  /** Takes what was tracked in the video's next frame. Returns the table's scene of it, after any that have no picture. */
  upTo(video: Scene): Scene[] {
    const index = this.scenes.findIndex(({ seconds }) => Math.abs(seconds - video.seconds) < SAME_FRAME_SECONDS);
    if (index < 0) throw new Error("tracks.json is not of this video. Move it away to measure the video alone.");
    const scene = this.scenes[index];
    const tracks = scene.tracks.map((track): Track => {
      if (!isContradicted(track, video)) return track;
      this.contradicted.add(track.id);
      return { ...track, wellFitted: false, doubt: "place" };
    });
    return this.scenes.splice(0, index + 1).with(index, { ...scene, seconds: video.seconds, tracks });
  }

  /** The scenes after the video's last frame. */
  rest(): Scene[] {
    return this.scenes.splice(0);
  }
}

/** Reads the `tracks.json` that was exported with a play file, unless it has been taken away. */
export async function tableTracksBeside(playPath: string): Promise<TableTracks | undefined> {
  const path = join(dirname(playPath), "tracks.json");
  if (!existsSync(path)) return undefined;
  const format = { what: "tracks file", schema: tracksFileSchema, megabytes: 100 };
  const { videoStartSeconds, scenes } = await readJson(path, format);
  return new TableTracks(scenes.map((scene) => movedBack(scene, videoStartSeconds)));
}
