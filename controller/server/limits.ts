/** What the server accepts from outside. */
export const LIMITS = {
  /** Only a camera's name can make a real message longer than 600 bytes. */
  messageBytes: 2048,
  /** A held switch sends ten messages a second, and a page that was stalled sends its backlog at once. */
  messages: { perSecond: 30, burst: 90 },
  /** Loading the page takes five. */
  requestsPerMinute: 600,
  /** Counted apart from seated pages, so that a crowd cannot keep a coach out. */
  viewers: 64,
  seatedPages: 32,
} as const;
