import type { ReactNode } from "react";
import type { ShownEvent } from "../client/desk-props.js";

export function Champions({ event }: { readonly event: ShownEvent }): ReactNode {
  const titles = { Champion: event.champion, "Custom champion": event.custom?.champion ?? null };
  return Object.entries(titles).map(([title, id]) => {
    const champion = event.coach(id);
    return (
      champion !== undefined && (
        <p key={title} className="champion" role="status">
          <span>{title}</span> <bdi>{champion.name}</bdi> <small>{champion.team}</small>
        </p>
      )
    );
  });
}
