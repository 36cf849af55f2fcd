import type { ReactNode } from "react";

export function TeamName({ team }: { readonly team: { readonly name: string; readonly color: string } }): ReactNode {
  return (
    <span className="team-name">
      <i style={{ background: team.color }} />
      <bdi>{team.name}</bdi>
    </span>
  );
}
