import { useId, type ReactNode } from 'react';
import { t } from '../text/language';
import { ConfirmButton } from '../ui/confirm-button';
import { IntentButton } from '../ui/intent-button';

/** Says that the expert learns, and makes it forget. */
export function ForgetGames({ isDone }: { isDone?: boolean }): ReactNode {
  const id = useId();
  return (
    <div className="forget-games row">
      <div className="grow stack">
        <h3 className="label">{t('expert-memory.title')}</h3>
        <p id={id} className="small muted" aria-live="polite" data-done={isDone}>
          {t(isDone ? 'expert-memory.forgotten' : 'expert-memory.meaning')}
        </p>
      </div>
      <ConfirmButton
        className="compact"
        aria-describedby={id}
        question={{
          title: t('expert-memory.question'),
          text: t('expert-memory.consequence'),
          cancel: t('expert-memory.cancel'),
        }}
        choices={
          <IntentButton intent={{ type: 'forget-games' }} className="danger">
            {t('expert-memory.confirm')}
          </IntentButton>
        }
      >
        {t('expert-memory.forget')}
      </ConfirmButton>
    </div>
  );
}
