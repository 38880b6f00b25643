import { CircleHelp, Keyboard, Settings, Volume2, VolumeX } from 'lucide-react';
import { memo, use, type ComponentProps, type ReactNode } from 'react';
import { usePreference } from '../store/use-preferences';
import { t } from '../text/language';
import { useLanguage } from '../text/use-language';
import { SheetContext, type SheetName } from './sheets';
import './toolbar.css';

function Tool({ name, ...props }: { name: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="compact quiet" aria-label={name} title={name} {...props} />
  );
}

function Mute(): ReactNode {
  const [sound, setSound] = usePreference('sound');
  return (
    <Tool
      name={t('toolbar.mute')}
      aria-pressed={!sound}
      onClick={() => {
        setSound(!sound);
      }}
    >
      {sound ? <Volume2 /> : <VolumeX />}
    </Tool>
  );
}

export const Toolbar = memo(function Toolbar(): ReactNode {
  useLanguage();
  const open = use(SheetContext);
  if (!open) return null;

  const opening = (sheet: SheetName) => ({
    'aria-haspopup': 'dialog' as const,
    'data-opens': sheet,
    onClick: () => {
      open(sheet);
    },
  });
  return (
    <section className="toolbar" aria-label={t('toolbar.label')}>
      <Tool name={t('how-to-play.title')} {...opening('help')}>
        <CircleHelp />
      </Tool>
      <Mute />
      <Tool name={t('keys.title')} aria-keyshortcuts="?" {...opening('keys')}>
        <Keyboard />
      </Tool>
      <Tool name={t('settings.title')} {...opening('settings')}>
        <Settings />
      </Tool>
    </section>
  );
});
