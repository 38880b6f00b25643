import { Copy } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { t } from '../../text/language';

/** Explains why the player's name and games are missing from this window. */
export function SecondCopy(): ReactNode {
  const id = useId();
  return (
    <section className="side-panel panel stack" aria-labelledby={id}>
      <div className="row">
        <Copy />
        <h2 id={id}>{t('second-copy.title')}</h2>
      </div>
      <p className="small">{t('second-copy.text')}</p>
    </section>
  );
}
