import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HomeView, Notice } from '../../../machine/api/view';
import { RulesChoice } from '../../connect/rules-choice';
import { Backdrop } from '../../layout/backdrop';
import { NameField } from '../../settings/name-field';
import { Toolbar } from '../../settings/toolbar';
import { t } from '../../text/language';
import { letterCount } from '../../ui/letter-count';
import { Alert } from '../../ui/alert';
import { IntentButton } from '../../ui/intent-button';
import { SavedList } from './saved-list';
import { SecondCopy } from './second-copy';
import { WaysToPlay } from './ways-to-play';
import './home.css';

interface HomeProps {
  name: string;
  home: HomeView;
  notice?: Notice;
  secondCopy?: boolean;
}

/** The first thing painted, so it has no blur and no animation of its own. */
export function Home({ name, home, notice, secondCopy }: HomeProps): ReactNode {
  return (
    <div className="home">
      <Backdrop />
      <main>
        <header>
          <h1 style={letterCount(t('app.name'))} translate="no">
            {t('app.name')}
          </h1>
          <p>{t('home.lead')}</p>
        </header>
        <div className="home-news stack">
          <Alert notice={notice} />
          {secondCopy && <SecondCopy />}
        </div>
        {home.saved.length > 0 && <SavedList saved={home.saved} />}
        <WaysToPlay />
        <div className="home-choices row">
          <NameField name={name} />
          <RulesChoice />
          <IntentButton intent={{ type: 'open-history' }}>
            <ScrollText /> {t('history.title')}
          </IntentButton>
        </div>
      </main>
      <Toolbar />
    </div>
  );
}
