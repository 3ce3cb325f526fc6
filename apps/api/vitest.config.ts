import { defineConfig } from 'vitest/config';

// The timeouts only catch a hang; speed is measured in bench/.
export default defineConfig({
  test: { globalSetup: 'test/setup.ts', testTimeout: 120_000, maxWorkers: '100%', hookTimeout: 120_000 },
});
