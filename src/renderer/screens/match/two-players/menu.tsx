import { Play } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { sentence } from '../../../../game/sentence';
import { MAX_NAME_LENGTH, cleanName, distinctName } from '../../../../game/text';
import { SEATS, type Seat } from '../../../../game/turn';
import type { TwoPlayersMenuView } from '../../../../machine/api/two-players-view';
import type { Notice } from '../../../../machine/api/view';
import { RulesChoice } from '../../../connect/rules-choice';
import { MenuLayout } from '../../../layout/menu-layout';
import { useActions } from '../../../store/use-actions';
import { usePreferences } from '../../../store/use-preferences';
import { shownName, t, toElements } from '../../../text/language';
import { Alert } from '../../../ui/alert';
import { Form } from '../../../ui/form';
import { IntentButton } from '../../../ui/intent-button';
import { SegmentedControl } from '../../../ui/segmented-control';
import { TextBox } from '../../../ui/text-box';
import './menu.css';

const HEAD_STARTS = ['nobody', ...SEATS] as const;

interface TwoPlayersMenuProps {
  name: string;
  menu: TwoPlayersMenuView;
  notice?: Notice;
}

/** Who is playing, by which rules, and whether one of them has a head start. */
export function TwoPlayersMenu({ name, menu, notice }: TwoPlayersMenuProps): ReactNode {
  const { send } = useActions();
  const last = usePreferences().twoPlayers;
  const [names, setNames] = useState({ ...last.names, host: last.names.host || name });
  const [coached, setCoached] = useState(last.coached);
  const id = useId();

  const given = (seat: Seat): string => cleanName(names[seat], menu.unnamed[seat]);
  const shown = { host: given('host'), guest: distinctName(given('guest'), [given('host')]) };

  return (
    <MenuLayout title={t('way.two-players.name')} lead={t('two-players.lead')}>
      <Form
        className="two-players-menu stack"
        onSubmit={() => {
          send({ type: 'play-two-players', players: { names, coached } });
        }}
      >
        <div className="row">
          {SEATS.map((seat) => (
            <div key={seat} className="stack grow" data-seat={seat}>
              <label htmlFor={id + seat}>{t(`two-players.name.${seat}`)}</label>
              <TextBox
                id={id + seat}
                dir="auto"
                autoFocus={seat === (names.host ? 'guest' : 'host')}
                placeholder={shownName(menu.unnamed[seat])}
                maxLength={MAX_NAME_LENGTH}
                value={names[seat]}
                onChange={(text) => {
                  setNames({ ...names, [seat]: text });
                }}
              />
            </div>
          ))}
        </div>
        <p role="status" className="small muted">
          {shown.guest !== given('guest') &&
            toElements(sentence('two-players.renamed', { player: shown.guest }))}
        </p>
        <RulesChoice />
        <div className="head-start stack">
          <p>
            <strong>{t('heading-alone', { heading: t('two-players.head-start') })}</strong>
            {t('between-sentences')}
            <span className="muted">{t('two-players.head-start.purpose')}</span>
          </p>
          <SegmentedControl
            label={t('two-players.head-start')}
            choices={HEAD_STARTS}
            nameOf={(who) =>
              who === 'nobody' ? t('two-players.head-start.nobody') : shownName(shown[who])
            }
            value={coached ?? 'nobody'}
            onChange={(who) => {
              setCoached(who === 'nobody' ? undefined : who);
            }}
          />
        </div>
        <Alert notice={notice} />
        <div className="row">
          <button className="primary grow">
            <Play /> {t('button.start')}
          </button>
          <IntentButton intent={{ type: 'cancel' }}>{t('button.cancel')}</IntentButton>
        </div>
      </Form>
    </MenuLayout>
  );
}
