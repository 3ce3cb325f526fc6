import { defineConfig } from 'vitest/config';

// The timeout only catches a hang; speed is measured in bench/. Files share their modules, which saves a third of the time.
export default defineConfig({ test: { testTimeout: 120_000, maxWorkers: '100%', isolate: false } });
