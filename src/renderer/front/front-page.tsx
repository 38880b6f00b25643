import { LogIn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Sentence } from '../../game/sentence';
import { Backdrop } from '../layout/backdrop';
import { useAppearance } from '../settings/use-appearance';
import { t, toText } from '../text/language';
import { letterCount } from '../ui/letter-count';
import { ErrorBanner } from '../ui/alert';
import { roomPathOf } from './room-path';
import './front-page.css';

/** A server's front page. It only spells a room's link: whether that room is open, its own page says. */
export function FrontPage(): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<Sentence>();
  useAppearance(undefined);

  return (
    <div className="front">
      <Backdrop />
      <main>
        <header>
          <h1 style={letterCount(t('app.name'))} translate="no">
            {t('app.name')}
          </h1>
          <p>{t('home.lead')}</p>
        </header>
        <form
          className="panel stack"
          onSubmit={(event) => {
            event.preventDefault();
            const path = roomPathOf(typed);
            setError(path.ok ? undefined : path);
            if (path.ok) location.assign(path.value);
          }}
        >
          <label className="display" htmlFor="code">
            {t('front.code')}
          </label>
          <p id="hint" className="muted">
            {t('front.hint')}
          </p>
          <div className="row">
            <input
              id="code"
              dir="ltr"
              value={typed}
              placeholder={t('front.example')}
              inputMode="numeric"
              enterKeyHint="go"
              autoComplete="off"
              spellCheck={false}
              aria-describedby="hint"
              aria-invalid={!!error}
              onChange={({ target }) => {
                setTyped(target.value);
                setError(undefined);
              }}
            />
            <button className="primary">
              <LogIn /> {t('joining.join')}
            </button>
          </div>
          {error && <ErrorBanner text={toText(error)} />}
        </form>
      </main>
    </div>
  );
}
