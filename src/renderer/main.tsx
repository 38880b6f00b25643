import '@fontsource-variable/inter/wght.css';
import '@fontsource/barlow-condensed/latin-600.css';
import './styles/theme.css';
import './styles/page.css';
import './styles/controls.css';
import './styles/segments.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { openBridge } from './bridge';
import { saveFile, withDownloads } from './downloads';
import { createViewStore } from './view-store';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

const store = createViewStore((onStopped) => withDownloads(openBridge(onStopped), saveFile));

createRoot(root).render(
  <StrictMode>
    <App store={store} />
  </StrictMode>,
);
