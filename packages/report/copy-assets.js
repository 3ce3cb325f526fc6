// Puts the renderer and the font for PNG beside the code that reads them.
import { copyFileSync, mkdirSync } from 'node:fs';

const folder = new URL('dist/files/png/png-assets/', import.meta.url);
const assets = {
  'resvg.wasm': '@resvg/resvg-wasm/index_bg.wasm',
  'Arimo-Regular.ttf': '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
  'Arimo-Bold.ttf': '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf',
  'FONT-LICENSE.txt': '@expo-google-fonts/arimo/LICENSE_FONT',
};

mkdirSync(folder, { recursive: true });
for (const [name, source] of Object.entries(assets)) {
  copyFileSync(new URL(import.meta.resolve(source)), new URL(name, folder));
}
