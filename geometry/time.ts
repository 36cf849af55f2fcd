/** The rig's three clocks. Each has its own type, so that a reading of one cannot pass for a reading of another. */

declare const clock: unique symbol;

/** When the camera took a frame, from the camera's own zero. Calls are judged by this clock. */
export type CaptureSeconds = number & { readonly [clock]: "capture" };

/** How long the motor has run, as the board counts it. A rule's seconds are on this clock. */
export type MotorSeconds = number & { readonly [clock]: "motor" };

/** The computer's monotonic clock. It times deadlines, never calls. */
export type HostSeconds = number & { readonly [clock]: "host" };

export const captureSeconds = (seconds: number): CaptureSeconds => seconds as CaptureSeconds;
export const motorSeconds = (seconds: number): MotorSeconds => seconds as MotorSeconds;
export const hostSeconds = (seconds: number): HostSeconds => seconds as HostSeconds;
