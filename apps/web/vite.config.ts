import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { licences, SOURCE_CONDITION } from '../../scripts/bundling.ts';

// Nothing may be loaded from, or sent to, anywhere else. The one allowance is for compiling the WebAssembly kernel.
const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`),
};

/** Vite bundles a worker apart. As an entry of the page's own build, it shares the core's chunk with the page. */
const workerSharesChunks: Plugin = {
  name: 'worker-shares-chunks',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    const [path, query] = id.split('?');
    if (query !== 'worker&url') return null;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: path })};`;
  },
};

/** Vite tells `window` of an import that failed, and a worker has none: that error would take the place of the real one. */
const workerHasNoWindow: Plugin = {
  name: 'worker-has-no-window',
  renderChunk: (code) =>
    code.includes('vite:preloadError') ? code.replaceAll('window.dispatchEvent(', 'self.dispatchEvent(') : null,
};

/** Fetches what the first screen needs along with the page's code, and not once that has run. */
const preloadFirstScreen: Plugin = {
  name: 'preload-first-screen',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle).flatMap((file) => {
      const kind = /\/wells-/.test(file) ? { rel: 'modulepreload' } : { rel: 'preload', as: 'font' };
      const attrs = { ...kind, href: `./${file}`, crossorigin: true };
      return /\/wells-|\.woff2$/.test(file) ? [{ tag: 'link', attrs, injectTo: 'head' as const }] : [];
    }),
};

/** The font's licence must go wherever the font does. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(new URL('node_modules/@fontsource/noto-serif/LICENSE', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'FONT-LICENSE.txt', source });
  },
};

export default defineConfig({
  base: './',
  plugins: [
    contentSecurityPolicy,
    workerSharesChunks,
    workerHasNoWindow,
    preloadFirstScreen,
    fontLicence,
    { ...licences('dist'), apply: 'build' },
  ],
  resolve: {
    conditions: [SOURCE_CONDITION, ...defaultClientConditions],
    alias: [{ find: /^zod$/, replacement: fileURLToPath(new URL('src/work/zod.ts', import.meta.url)) }],
  },
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    // Or the scales that Chart.js defines with static fields are kept, although none is used.
    rolldownOptions: { treeshake: { propertyReadSideEffects: false } },
    // Preloading for a dynamic import needs a document, which the worker lacks.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
  },
  // A worker takes its policy from a header, and not from the page.
  preview: { headers: { 'Content-Security-Policy': `${policy}; frame-ancestors 'none'` } },
});
