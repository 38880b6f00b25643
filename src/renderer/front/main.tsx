import '@fontsource/barlow-condensed/latin-600.css';
import '../styles/theme.css';
import '../styles/page.css';
import '../styles/controls.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { adoptFirstLanguage } from '../text/follow-language';
import { FrontPage } from './front-page';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no root element');

void adoptFirstLanguage('system').then(() => {
  createRoot(root).render(
    <StrictMode>
      <FrontPage />
    </StrictMode>,
  );
});
