const LOG_INTERVAL_MS = 5000;

export interface Progress {
  show(done: number): void;
  /** Makes way for a line on standard output. */
  hide(): void;
}

/** One changing line on a terminal; an occasional line in a log. */
export function progressOf(total: number): Progress {
  const { stderr } = process;
  let loggedAt = performance.now();
  return {
    show(done) {
      const line = `Scanned ${done} of ${total}`;
      if (stderr.isTTY) stderr.write(`\r${line}`);
      else if (done === total || performance.now() - loggedAt > LOG_INTERVAL_MS) {
        stderr.write(`${line}\n`);
        loggedAt = performance.now();
      }
    },
    hide() {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
