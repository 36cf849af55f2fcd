import type { ReactNode } from "react";
import type { ShownEvent } from "../client/desk-props.js";

export function Champions({ event }: { readonly event: ShownEvent }): ReactNode {
  const titles = { Champion: event.champion, "Custom champion": event.custom?.champion ?? null };
  const banners = Object.entries(titles).flatMap(([title, id]) => {
    const champion = event.coach(id);
    if (champion === undefined) return [];
    return (
      <p key={title} className="champion" role="status">
        <span>{title}</span> <bdi>{champion.name}</bdi> <small>{champion.team}</small>
      </p>
    );
  });
  return banners.length > 0 && <div className="champions">{banners}</div>;
}
