/** HTML that is safe to send: all the text in it has been escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | null | readonly Part[];

function sourceOf(part: Part): string {
  if (part === null) return "";
  if (part instanceof Markup) return part.source;
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  if (typeof part === "string") return part.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return part.map(sourceOf).join("");
}

/** A template in which a string is always text, so that a file's name cannot become a tag. */
export const markup = (literals: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(literals.reduce((source, literal, i) => source + sourceOf(parts[i - 1]) + literal));
