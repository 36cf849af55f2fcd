import type { ReactNode } from "react";

export interface PanelProps {
  readonly title: string;
  /** Content to show beside the title. */
  readonly aside?: ReactNode;
  /** The level of the title's heading. */
  readonly level?: 2 | 3;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, aside, level = 3, className = "", children }: PanelProps): ReactNode {
  const Heading = `h${level}` as const;
  return (
    <section className={`card desk-panel ${className}`} aria-label={title}>
      <header>
        <Heading>{title}</Heading>
        {aside}
      </header>
      {children}
    </section>
  );
}
