import { Cpu, Flag, LogIn, RadioTower, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVELS } from '../../../game/computer/levels';
import type { HomeView, Notice } from '../../../machine/api/view';
import { Alert } from '../../ui/alert';
import { IntentButton } from '../../ui/intent-button';
import { NameField } from '../../settings/name-field';
import { MenuLayout } from '../../layout/menu-layout';
import { RulesChoice } from '../../connect/rules-choice';
import { SavedList } from './saved-list';
import { SecondCopy } from './second-copy';
import { Tips, Tip } from '../../layout/tips';
import { usePreference } from '../../store/use-preferences';
import { capitalised } from '../../text/format';
import { t } from '../../text/language';
import { SegmentedControl } from '../../ui/segmented-control';

interface HomeProps {
  name: string;
  home: HomeView;
  notice?: Notice;
  secondCopy?: boolean;
}

export function Home({ name, home, notice, secondCopy }: HomeProps): ReactNode {
  const [level, setLevel] = usePreference('level');
  return (
    <MenuLayout
      title={t('app.name')}
      lead={t('home.lead')}
      aside={
        <>
          {secondCopy && <SecondCopy />}
          {home.saved.length > 0 && <SavedList saved={home.saved} />}
          <Tips title={t('home.tips')}>
            <Tip title={t('home.tip.hide.title')} text={t('home.tip.hide.text')} />
            <Tip title={t('home.tip.fire.title')} text={t('home.tip.fire.text')} />
            <Tip title={t('home.tip.sink.title')} text={t('home.tip.sink.text')} />
          </Tips>
        </>
      }
    >
      <NameField name={name} />
      <RulesChoice />
      <div className="menu stack">
        <IntentButton intent={{ type: 'host' }} className="primary">
          <RadioTower /> {t('hosting.title')}
        </IntentButton>
        <IntentButton intent={{ type: 'open-join' }}>
          <LogIn /> {t('joining.title')}
        </IntentButton>
        <IntentButton intent={{ type: 'play-computer' }}>
          <Cpu /> {t('home.computer')}
        </IntentButton>
        <SegmentedControl
          label={t('home.level')}
          choices={LEVELS}
          nameOf={(choice) => capitalised(t(`level.${choice}`))}
          value={level}
          onChange={setLevel}
        />
      </div>
      <div className="secondary-actions row">
        <IntentButton intent={{ type: 'open-race' }} className="quiet">
          <Flag /> {t('race.title')}
        </IntentButton>
        <IntentButton intent={{ type: 'open-history' }} className="quiet">
          <ScrollText /> {t('history.title')}
        </IntentButton>
      </div>
      <Alert notice={notice} />
    </MenuLayout>
  );
}
