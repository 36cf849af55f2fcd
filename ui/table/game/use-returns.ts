import { useEffect, useState } from "react";

/** Counts the times that the user has come back to this page, after he may have changed something in another tab. */
export function useReturns(): number {
  const [returns, setReturns] = useState(0);
  useEffect(() => {
    const count = (): void => setReturns((before) => before + 1);
    addEventListener("focus", count);
    return () => removeEventListener("focus", count);
  }, []);
  return returns;
}
