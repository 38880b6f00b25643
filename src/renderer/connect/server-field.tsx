import { useId, useState, type ReactNode } from 'react';
import { TextBox } from '../ui/text-box';
import { usePreferences } from '../store/use-preferences';
import { t } from '../text/language';

const EXAMPLE_SERVER = 'example.org';

/** What was typed; until then the server in use, or else the remembered one. */
export function useServerDraft(inUse: string | undefined): [string, (text: string) => void] {
  const { server } = usePreferences();
  const [draft, setDraft] = useState<string>();
  return [draft ?? inUse ?? server, setDraft];
}

interface ServerFieldProps {
  value: string;
  onChange: (text: string) => void;
  readOnly?: boolean;
  autoFocus?: boolean;
  /** Goes beside the box. */
  children?: ReactNode;
}

export function ServerField({ children, ...box }: ServerFieldProps): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{t('room.server')}</label>
      <div className="row">
        <TextBox id={id} dir="ltr" placeholder={EXAMPLE_SERVER} {...box} />
        {children}
      </div>
    </>
  );
}
