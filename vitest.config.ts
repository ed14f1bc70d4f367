import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: 'src/testing/seed.ts',
    // A property that nobody awaits would pass unchecked.
    expect: { requireAssertions: true },
    testTimeout: 300_000,
  },
});
