import { useEffect, useState } from "react";

/** The second half of a double tap comes sooner than this. */
const DOUBLE_TAP_MS = 350;

/** Whether the buttons have only now changed, so that a tap on one was meant for whatever was there before. */
export function useJustChanged(moment: string): boolean {
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return settled !== moment;
}
