import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { sentence } from '../../game/sentence';
import { useActions } from '../store/use-actions';
import { t } from '../text/language';
import { copyText } from './clipboard';

const CONFIRMATION_MS = 2000;

interface CopyButtonProps {
  text: string;
  /** Tells this button from its neighbours, for a screen reader. */
  what: string;
  className?: string;
}

export function CopyButton({ text, what, className = 'compact' }: CopyButtonProps): ReactNode {
  const { showError } = useActions();
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(setCopied, CONFIRMATION_MS, false);
    return () => {
      clearTimeout(timer);
    };
  }, [copied]);

  async function copy(): Promise<void> {
    if (await copyText(text)) setCopied(true);
    else showError(sentence('notice.no-clipboard'));
  }

  return (
    <button
      type="button"
      className={`copy-button ${className}`}
      aria-label={t(copied ? 'button.copied-what' : 'button.copy-what', { what })}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {copied ? <Check /> : <Copy />}
      {t(copied ? 'button.copied' : 'button.copy')}
    </button>
  );
}
