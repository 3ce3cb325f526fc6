import { createRoot } from 'react-dom/client';
import { startFirstFit } from './analyse/head-start.ts';
import { App } from './shell/app.tsx';
import './styles/index.css';

const root = createRoot(document.getElementById('root') as HTMLElement);
Promise.allSettled([startFirstFit()]).then(() => root.render(<App />));
