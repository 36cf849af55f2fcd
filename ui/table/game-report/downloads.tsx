import type { ReactNode } from "react";
import { CSV_FILES, gameFilePath, JSON_FILE } from "../../../controller/messages/game-report.js";
import { ReportPanel, type ReportProps } from "./panel.js";

const NAMES = {
  "plays.csv": "Plays, CSV",
  "box-score.csv": "Box score, CSV",
  "players.csv": "Players, CSV",
  "drives.csv": "Drives, CSV",
  "calls.csv": "Calls, CSV",
  "game.json": "Everything, JSON",
} as const;

export function GameDownloads({ report: { id, players = {} } }: ReportProps): ReactNode {
  const files = CSV_FILES.filter((file) => file !== "players.csv" || Object.keys(players).length > 0);
  return (
    <ReportPanel id="downloads" title="Take it with you" className="wide screen-only">
      <div className="buttons">
        {([...files, JSON_FILE] as const).map((file) => (
          <a key={file} href={gameFilePath(id, file)} download>
            {NAMES[file]}
          </a>
        ))}
        <button onClick={() => print()}>Print</button>
      </div>
    </ReportPanel>
  );
}
