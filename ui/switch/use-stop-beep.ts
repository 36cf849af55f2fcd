import { useEffect, useRef } from "react";
import type { TableState } from "../../controller/messages/table-state.js";

/** Near a whistle's pitch, and well above a board's hum. */
const PITCH_HZ = 2000;
const BEEP_SECONDS = 0.5;

function beep(audio: AudioContext): void {
  const tone = new OscillatorNode(audio, { type: "square", frequency: PITCH_HZ });
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + BEEP_SECONDS);
}

/** Beeps whenever a person should stop the board: on a table with no relay, and for a call that only advises. */
export function useStopBeep({ rig, switch: { motor, advice } }: TableState): void {
  const audio = useRef<AudioContext | null>(null);
  const wasOn = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    // Browsers allow sound only once someone has touched the page.
    const wake = (): void => {
      if (!rig.hasRelay || rig.hasCamera) void (audio.current ??= new AudioContext()).resume();
    };
    for (const event of ["pointerdown", "pointerup", "keydown"])
      addEventListener(event, wake, { signal: listening.signal });
    return () => {
      listening.abort();
    };
  }, [rig.hasRelay, rig.hasCamera]);

  useEffect(() => {
    if (!rig.hasRelay && wasOn.current && motor !== "on" && audio.current !== null) beep(audio.current);
    wasOn.current = motor === "on";
  }, [motor, rig.hasRelay]);

  useEffect(() => {
    if (advice !== null && audio.current !== null) beep(audio.current);
  }, [advice]);
}
