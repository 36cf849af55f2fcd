import { tokensIn } from "../../../controller/messages/seat-link.js";
import { TableClient } from "../client/table-client.js";

/** This page only watches the game, since a seat that joins is taken to be at the switch. Its requests carry the link. */
export class TeamsClient extends TableClient {
  constructor() {
    super({ onlyWatches: true, drawsField: false });
  }

  /** A page with no link can look at everything, and change nothing. */
  get hasLink(): boolean {
    return tokensIn(location.hash).length > 0;
  }

  override get authorization(): string {
    return `Bearer ${tokensIn(location.hash).join(".")}`;
  }
}
