import { distanceMm } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import type { Declaration } from "../../rules/core/scrimmage.js";
import type { Declare } from "../messages/commands.js";

/** About half a base's width, so that no other base's center can be this near. */
const SAME_PLACE_MM = 9;

const ROLES = ["carrier", "quarterback"] as const;

/**
 * What the coaches have declared of the next play. Track ids may change whenever the bases are found again, so a chosen
 * player is remembered by where he stands.
 */
export class Huddle {
  private said: Omit<Declaration, "carrier" | "quarterback"> = { call: "run", mobileBase: true };
  private chosen: { carrier?: Track; quarterback?: Track } = {};
  private tracks: readonly Track[] = [];

  get declaration(): Declaration {
    const { carrier, quarterback } = this.chosen;
    return { ...this.said, carrier: this.standingAt(carrier)?.id, quarterback: this.standingAt(quarterback)?.id };
  }

  /** Says whether the ids have changed, which makes any formation read from the old ones useless. */
  follow(tracks: readonly Track[]): "same-players" | "other-players" {
    const same = tracks.length === this.tracks.length && tracks.every(({ id }, at) => id === this.tracks[at].id);
    this.tracks = tracks;
    for (const role of ROLES) this.chosen[role] = this.standingAt(this.chosen[role]) ?? this.chosen[role];
    return same ? "same-players" : "other-players";
  }

  /** Takes the whole change, or none of it and gives the reason. */
  declare(change: Declare): string | null {
    const chosen = { ...this.chosen };
    for (const role of ROLES) {
      const id = change[role];
      if (id === undefined) continue;
      const player = this.tracks.find((track) => track.id === id);
      if (id !== null && player === undefined) return "The camera no longer sees that player. Tap him again.";
      if (player?.jersey === "light") return "That is a defender. The offense wears the dark jerseys.";
      if (player?.state === "fallen") return "That player has fallen. Stand him up first.";
      chosen[role] = player;
    }
    const { said } = this;
    this.chosen = chosen;
    this.said = {
      call: change.call ?? said.call,
      mobileBase: change.mobileBase ?? said.mobileBase,
      lineOfScrimmage: change.lineOfScrimmage === null ? undefined : (change.lineOfScrimmage ?? said.lineOfScrimmage),
      attacking: change.attacking === null ? undefined : (change.attacking ?? said.attacking),
    };
    return null;
  }

  /** The quarterback's base seldom changes between plays, so that alone is kept. */
  clear(): void {
    this.said = { call: "run", mobileBase: this.said.mobileBase };
    this.chosen = {};
  }

  private standingAt(player: Track | undefined): Track | undefined {
    if (player === undefined) return undefined;
    return this.tracks.find(
      ({ jersey, state, pose }) =>
        jersey === player.jersey && state !== "fallen" && distanceMm(pose, player.pose) < SAME_PLACE_MM,
    );
  }
}
