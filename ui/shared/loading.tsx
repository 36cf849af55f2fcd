import type { ReactNode } from "react";

interface LoadingProps {
  /** Why the wait has failed, if it has. It is shown in place of the words and their moving bar. */
  readonly fault?: string | null;
  readonly children: string;
}

/** Stands in for a part of a page that is waiting for its data. */
export function Loading({ fault = null, children }: LoadingProps): ReactNode {
  return (
    <p className={fault === null ? "loading" : undefined} role="status">
      {fault ?? children}
    </p>
  );
}

/** Stands in for a whole page. The HTML in `vite.config.ts` shows the same until the page's script has run. */
export function PageLoading(): ReactNode {
  return (
    <p className="loading page-loading" role="status">
      Loading…
    </p>
  );
}
