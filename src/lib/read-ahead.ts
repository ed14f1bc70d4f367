/** Each item with what `read` gives for it, in order. The next is read while one is in use. */
export async function* readAhead<T, R>(
  items: Iterable<T>,
  read: (item: T) => Promise<R>,
): AsyncGenerator<[T, R]> {
  let current: Promise<[T, R]> | undefined;
  for (const item of items) {
    const next = read(item).then((result): [T, R] => [item, result]);
    // It fails in its turn, or unheard if the caller has stopped by then.
    next.catch(() => {});
    if (current) yield current;
    current = next;
  }
  if (current) yield current;
}
