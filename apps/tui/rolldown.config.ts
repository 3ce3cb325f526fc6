import { cpSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { nodeProgram } from '../../scripts/bundling.ts';

/** The code that makes a PNG reads its renderer and its font from beside itself. */
const pngAssets: Plugin = {
  name: 'png-assets',
  writeBundle: () => cpSync('../../packages/report/dist/files/png/png-assets', 'dist/png-assets', { recursive: true }),
};

const program = nodeProgram({ expit: 'src/expit.ts', worker: 'src/workbench/worker.ts' });

export default {
  ...program,
  plugins: [program.plugins, pngAssets],
  // Ink imports this only for debugging, and React picks its production build by NODE_ENV.
  external: ['react-devtools-core'],
  transform: { define: { 'process.env.NODE_ENV': '"production"' } },
};
