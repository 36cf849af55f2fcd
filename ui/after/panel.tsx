import type { ReactNode } from "react";
import type { GameReport } from "../../controller/messages/game-report.js";

export interface ReportProps {
  readonly report: GameReport;
}

export interface PanelProps {
  readonly id: string;
  readonly title: string;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ id, title, className = "", children }: PanelProps): ReactNode {
  return (
    <section id={id} className={`panel ${className}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
