import type { Table } from "../../../calibration/table.js";
import { inbounds, type Area } from "../../../geometry/field.js";
import { Sampler } from "../../../geometry/sampler.js";
import { withCalled } from "../../../rules/core/judging/as-called.js";
import { framesOf, type Clip } from "../../../vision/capture/files.js";
import { overheadJpeg } from "../../../vision/pictures/overhead.js";
import type { ReportFrame } from "../../messages/play-report.js";
import type { JobProgress } from "../../messages/video-review.js";
import type { Finding } from "./findings.js";

/** A close-up is large enough for two bases end to end, or for a fallen figure. */
const CLOSE_UP = { halfWidthMm: 42, halfHeightMm: 31.5, pxPerMm: 8, quality: 85 };
const OVERVIEW = { borderMm: 20, widthPx: 1500, quality: 80 };

interface ReportPictures {
  /** Each finding has one close-up for each of its pictured frames that the video holds, by the frame's index. */
  readonly closeUps: ReadonlyMap<Finding, ReadonlyMap<number, ReportFrame>>;
  readonly overview: ReportFrame | null;
}

const closeUpArea = ({ measured: { at } }: Finding): Area => ({
  leftMm: at.xMm - CLOSE_UP.halfWidthMm,
  rightMm: at.xMm + CLOSE_UP.halfWidthMm,
  nearMm: at.yMm - CLOSE_UP.halfHeightMm,
  farMm: at.yMm + CLOSE_UP.halfHeightMm,
});

function reportFrameOf(
  { frames, measured, called, samples }: Finding,
  index: number,
  area: Area,
  jpeg: Uint8Array,
): ReportFrame {
  const { seconds, tracks } = frames[index].scene;
  return {
    area,
    jpegBase64: Buffer.from(jpeg).toString("base64"),
    afterSeconds: seconds - measured.seconds,
    bases: withCalled(tracks, called?.index === index ? called : null).filter(
      ({ id, state }) => measured.bases.includes(id) && state !== "hidden",
    ),
    measure: measured.marginMm === null ? null : samples[index].measure,
  };
}

/** Reads the video a second time for the few frames that are shown, so that none had to be kept. */
export async function picturesOf(
  clip: Clip,
  { field, base }: Table,
  findings: readonly Finding[],
  onProgress?: (progress: JobProgress) => void,
): Promise<ReportPictures> {
  const closeUps = new Map(findings.map((finding) => [finding, new Map<number, ReportFrame>()]));
  const lastSeconds = Math.max(
    ...findings.flatMap(({ pictured, frames }) => pictured.map((index) => frames[index].scene.seconds)),
  );
  let overview: ReportFrame | null = null;
  for await (const frame of framesOf(clip)) {
    if (frame.seconds > lastSeconds) break;
    onProgress?.({ label: "Making the report", share: frame.seconds / Math.max(lastSeconds, 1) });
    for (const [finding, reportFrames] of closeUps) {
      const index = finding.pictured.find((each) => finding.frames[each].scene.seconds === frame.seconds);
      if (index === undefined) continue;
      const view = { picture: new Sampler(frame), camera: finding.frames[index].camera };
      const crop = async (area: Area, pxPerMm: number, quality: number): Promise<ReportFrame> =>
        reportFrameOf(finding, index, area, await overheadJpeg(view, area, base.heightMm, pxPerMm, quality));
      reportFrames.set(index, await crop(closeUpArea(finding), CLOSE_UP.pxPerMm, CLOSE_UP.quality));
      if (finding !== findings[0] || index !== finding.keyIndex) continue;
      const whole = inbounds(field, OVERVIEW.borderMm);
      overview = await crop(whole, OVERVIEW.widthPx / (2 * whole.rightMm), OVERVIEW.quality);
    }
  }
  return { closeUps, overview };
}
