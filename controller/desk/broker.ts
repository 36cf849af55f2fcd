/** The desk's own MQTT broker. A table may publish and subscribe under its own name alone. */
import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { Aedes, type Client } from "aedes";
import { partsOf, passwordOf, type Credentials } from "../hall/credentials.js";
import { MOST_BYTES, topicOf } from "../hall/seals.js";
import { whyNotListening, type Address } from "../server/http.js";
import { same } from "../server/seat-tokens.js";
import type { Desk } from "./desk.js";
import { credentialsOf, ownCredentials } from "./seats.js";

/** Aedes would read a packet of any length, even from a stranger. */
const MOST_BYTES_TO_LOG_IN = 4096;
/** Room for the longest message, and for what is read ahead of it. */
const MOST_BYTES_UNFINISHED = 2 * MOST_BYTES.up;

export interface Broker {
  readonly bound: AddressInfo;
  close(): Promise<void>;
}

function credentialsNamed(desk: Desk, user: string): Credentials | null {
  const own = ownCredentials(desk);
  const parts = partsOf(user);
  if (parts?.desk === desk.id && desk.event.tables.has(parts.table)) return credentialsOf(desk, parts.table);
  return user === own.user ? own : null;
}

export async function startBroker(desk: Desk, address: Address): Promise<Broker> {
  const admitted = new Map<string, Client>();
  /** What each has sent since its last whole message. */
  const unfinished = new WeakMap<Client, number>();
  const isDesk = (client: Client): boolean => client.id === ownCredentials(desk).user;
  const aedes = await Aedes.createBroker({
    authenticate(client, user = "", password, done) {
      const credentials = credentialsNamed(desk, user);
      // A client with another's id would throw that one off.
      const isKnown = credentials !== null && client.id === user && same(String(password), passwordOf(credentials));
      if (isKnown) admitted.set(user, client);
      done(null, isKnown);
    },
    authorizePublish(client, packet, done) {
      packet.retain = false;
      if (client !== null) unfinished.delete(client);
      const isOwn = client !== null && (isDesk(client) || packet.topic === topicOf(client.id, "up"));
      done(isOwn && packet.payload.length <= MOST_BYTES.up ? null : new Error("That is not this table's topic."));
    },
    authorizeSubscribe(client, subscription, done) {
      done(null, isDesk(client) || subscription.topic === topicOf(client.id, "down") ? subscription : null);
    },
  });
  desk.on("reissue", (seat) => typeof seat === "number" && admitted.get(credentialsOf(desk, seat).user)?.close());

  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    const client = aedes.handle(socket);
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("data", ({ length }: Buffer) => {
      const bytes = (unfinished.get(client) ?? 0) + length;
      unfinished.set(client, bytes);
      if (bytes > (client.connected ? MOST_BYTES_UNFINISHED : MOST_BYTES_TO_LOG_IN)) socket.destroy();
    });
  });
  const close = async (): Promise<void> => {
    server.close();
    for (const socket of sockets) socket.destroy();
    await new Promise<void>((resolve) => aedes.close(resolve));
  };
  try {
    await once(server.listen(address), "listening");
  } catch (cause) {
    await close();
    throw new Error(whyNotListening(cause, address, "--broker-port"), { cause });
  }
  return { bound: server.address() as AddressInfo, close };
}
