import { useId, useState, type ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { Alert } from '../ui/alert';
import { Sheet } from '../ui/dialog';
import { SegmentedControl } from '../ui/segmented-control';
import { Switch } from '../ui/switch';
import { usePreference } from '../store/use-preferences';
import { t } from '../text/language';
import { ForgetGames } from './forget-games';
import { LanguageField } from './language-field';
import { NameField } from './name-field';
import { SavedFleets } from './saved-fleets';
import './settings-sheet.css';

const THEMES = ['system', 'dark', 'light'] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

function Toggle({ preference }: { preference: 'sound' | 'chat' | 'discovery' }): ReactNode {
  const [on, setOn] = usePreference(preference);
  const id = useId();
  return (
    <div>
      <Switch on={on} onChange={setOn} describedBy={id}>
        {t(`settings.toggle.${preference}`)}
      </Switch>
      <p id={id} className="small muted">
        {t(`settings.meaning.${preference}`)}
      </p>
    </div>
  );
}

/** Two settings have this choice, so a screen reader is told whose it is. */
const systemChoice = (setting: string): ReactNode => (
  <>
    {t('settings.system')} <span className="visually-hidden">{setting}</span>
  </>
);

function Look(): ReactNode {
  const [theme, setTheme] = usePreference('theme');
  const [motion, setMotion] = usePreference('motion');
  return (
    <>
      <div className="stack">
        <p className="label">{t('settings.theme')}</p>
        <SegmentedControl
          label={t('settings.theme')}
          choices={THEMES}
          nameOf={(choice) =>
            choice === 'system' ? systemChoice(t('settings.theme')) : t(`settings.theme.${choice}`)
          }
          value={theme}
          onChange={setTheme}
        />
      </div>
      <div className="stack">
        <p className="label">{t('settings.motion')}</p>
        <SegmentedControl
          label={t('settings.motion')}
          choices={MOTIONS}
          nameOf={(choice) =>
            choice === 'system'
              ? systemChoice(t('settings.motion'))
              : t(`settings.motion.${choice}`)
          }
          value={motion}
          onChange={setMotion}
        />
      </div>
    </>
  );
}

/** Every change takes effect, and is stored, at once. */
export function SettingsSheet({ view, onClose }: { view: View; onClose: () => void }): ReactNode {
  const { name, savedFleets, notice, screen, webGuest, gamesForgotten } = view;
  // A later notice, such as that a change could not be stored, would be hidden behind the sheet.
  const [earlier] = useState(notice?.id);
  return (
    <Sheet title={t('settings.title')} onClose={onClose}>
      <div className="sheet-columns settings">
        <div className="stack">
          <NameField name={name} />
          {['hosting', 'match', 'race', 'melee'].includes(screen.kind) && (
            <p className="small muted">{t('settings.name-later')}</p>
          )}
          <Look />
        </div>
        <div className="stack">
          <LanguageField />
          <Toggle preference="sound" />
          <Toggle preference="chat" />
          {!webGuest && <Toggle preference="discovery" />}
        </div>
      </div>
      {!webGuest && <ForgetGames isDone={gamesForgotten} />}
      <SavedFleets fleets={savedFleets} />
      {notice?.id !== earlier && <Alert notice={notice} />}
    </Sheet>
  );
}
