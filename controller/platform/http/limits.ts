/** What the servers accept from outside. */
export const LIMITS = {
  /** Only a camera's name or a rulebook's settings can make a real message longer than 600 bytes. */
  messageBytes: 4096,
  /** A held switch sends ten messages a second, and a page that was stalled sends its backlog at once. */
  messages: { perSecond: 30, burst: 90 },
  /** Each seat at an address is counted separately. */
  requestsPerMinute: 600,
  /** Each seat has its own limit, separate from the viewers', so that nobody can lock another seat out. */
  pagesPerSeat: 32,
  tableViewers: 64,
  /** This allows for every coach of the largest event, and a screen at each of its tables. A league has the same limit. */
  deskViewers: 2500,
  /** A browser opens up to six connections to load a page, so this allows more than 640 phones to load one at once. */
  bareConnections: 4096,
  /** How long a new connection has to send its headers, join as a page or log in to the broker. */
  greetingMs: 15_000,
  /** This is a hundredth of the speed of the slowest Wi-Fi. */
  slowestBody: { bytes: 16 * 1024, withinMs: 30_000 },
  /** A table sends 20 scores a second at most, and after a restart one report for each game that it has played. */
  tableMessages: { perSecond: 100, burst: 1000 },
  /** The close-ups of one call take 2 MB at most. */
  tableBytes: { perSecond: 2_000_000, burst: 20_000_000 },
} as const;
