import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { RaceView, RacerView } from '../../../machine/api/race-view';
import { t, toElements } from '../../text/language';
import { ConfirmButton } from '../../ui/confirm-button';
import { IntentButton } from '../../ui/intent-button';
import { SheetButton } from '../../ui/sheet-button';

function SendAwayButton({ racer: { id, name: player } }: { racer: RacerView }): ReactNode {
  return (
    <ConfirmButton
      question={{
        title: t('send-away.title'),
        text: toElements(sentence('race.send-away.text', { player })),
        cancel: t('send-away.cancel'),
      }}
      choices={
        <IntentButton intent={{ type: 'send-racer-away', id }} className="danger">
          {t('send-away.confirm')}
        </IntentButton>
      }
    >
      <UserMinus />{' '}
      <span className="truncated">{toElements(sentence('race.send-away.one', { player }))}</span>
    </ConfirmButton>
  );
}

/** For the host, while there is anyone whom they may send away. */
export function SendAway({ race }: { race: RaceView }): ReactNode {
  const racers = race.racers.filter(({ maySendAway }) => maySendAway);
  if (racers.length === 0) return null;
  return (
    <SheetButton title={t('send-away.button')}>
      <div className="stack">
        {racers.map((racer) => (
          <SendAwayButton key={racer.id} racer={racer} />
        ))}
      </div>
    </SheetButton>
  );
}
