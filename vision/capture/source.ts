import type { CameraSource } from "../vision.js";

const STREAM = /^(rtsps?|https?):\/\//i;
const DEVICE = /^(?:(v4l2|avfoundation|dshow):(.+)|\/dev\/(?:video|v4l\/).+)$/;

/** Reads a camera's name as a user gives it: a stream's URL, a device, or else a video file. */
export function cameraSourceFor(name: string): CameraSource {
  return STREAM.test(name) || DEVICE.test(name) ? { kind: "live", name } : { kind: "file", path: name };
}

/** ffmpeg's input arguments for a live camera. */
export function liveInput(name: string): string[] {
  if (/^rtsp/i.test(name)) return ["-rtsp_transport", "tcp", "-timeout", "5000000", "-i", name];
  // An MJPEG stream carries no times, and ffmpeg would otherwise make them up at 25 frames a second.
  if (STREAM.test(name))
    return ["-use_wallclock_as_timestamps", "1", "-analyzeduration", "100000", "-rw_timeout", "5000000", "-i", name];
  const [, driver = "v4l2", device = name] = (DEVICE.exec(name) ?? []) as (string | undefined)[];
  const mode = ["-video_size", "1920x1080", "-framerate", "30"];
  if (driver === "avfoundation") return ["-f", driver, ...mode, "-i", `${device}:none`];
  // Without MJPEG a USB webcam manages only a few frames a second at this size.
  if (driver === "dshow")
    return ["-f", driver, "-rtbufsize", "64M", "-vcodec", "mjpeg", ...mode, "-i", `video=${device}`];
  return ["-f", driver, "-input_format", "mjpeg", ...mode, "-i", device];
}
