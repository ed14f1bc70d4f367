/** Counts with their noun, for a language that has a singular and a plural. */
export const counter =
  (locale: string) =>
  (count: number, one: string, many: string): string =>
    `${count.toLocaleString(locale)} ${count === 1 ? one : many}`;

/** A disease that the language has no name for shows its id, as words. */
export const namer =
  (names: Record<string, string>) =>
  (id: string): string =>
    Object.hasOwn(names, id)
      ? names[id]!
      : id.replaceAll('_', ' ').replace(/^./u, (first) => first.toUpperCase());
