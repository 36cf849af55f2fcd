/** As it is shown: composed, with single spaces and none at either end. */
export const tidied = (name: string): string => name.normalize("NFC").replace(/\s+/gu, " ").trim();

/** Two spellings with one key are one name. */
export const nameKey = (name: string): string =>
  tidied(name).normalize("NFKC").replace(/[‘’]/g, "'").toLocaleLowerCase("en");
