/** Tokens ride in the fragment, which a browser never sends in a request or a Referer header. */
export const seatFragment = (tokens: readonly string[]): string => `#seat=${tokens.join(".")}`;

export const seatLink = (origin: string, tokens: readonly string[]): string => `${origin}/${seatFragment(tokens)}`;

export const tokensIn = (fragment: string): string[] => /^#seat=([\w.-]+)$/.exec(fragment)?.[1].split(".") ?? [];
