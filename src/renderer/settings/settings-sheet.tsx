import { useId, useState, type ReactNode } from 'react';
import type { View } from '../../machine/api/view';
import { Alert } from '../ui/alert';
import { Sheet } from '../ui/dialog';
import { SegmentedControl } from '../ui/segmented-control';
import { Switch } from '../ui/switch';
import { usePreference } from '../store/use-preferences';
import { NameField } from './name-field';
import { SavedFleets } from './saved-fleets';
import './settings-sheet.css';

const THEMES = ['system', 'dark', 'light'] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

interface ToggleProps {
  preference: 'sound' | 'chat' | 'discovery';
  label: string;
  /** What it does when it is on. */
  children: ReactNode;
}

function Toggle({ preference, label, children }: ToggleProps): ReactNode {
  const [on, setOn] = usePreference(preference);
  const id = useId();
  return (
    <div>
      <Switch on={on} onChange={setOn} describedBy={id}>
        {label}
      </Switch>
      <p id={id} className="small muted">
        {children}
      </p>
    </div>
  );
}

function Look(): ReactNode {
  const [theme, setTheme] = usePreference('theme');
  const [motion, setMotion] = usePreference('motion');
  return (
    <>
      <div className="stack">
        <p className="label">Theme</p>
        <SegmentedControl label="Theme" choices={THEMES} value={theme} onChange={setTheme} />
      </div>
      <div className="stack">
        <p className="label">Motion</p>
        <SegmentedControl label="Motion" choices={MOTIONS} value={motion} onChange={setMotion} />
      </div>
    </>
  );
}

/** Every change takes effect, and is stored, at once. */
export function SettingsSheet({ view, onClose }: { view: View; onClose: () => void }): ReactNode {
  const { name, savedFleets, notice, screen } = view;
  // A later notice, such as that a change could not be stored, would be hidden behind the sheet.
  const [earlier] = useState(notice?.id);
  return (
    <Sheet title="Settings" onClose={onClose}>
      <div className="sheet-columns settings">
        <div className="stack">
          <NameField name={name} />
          {['hosting', 'match', 'race'].includes(screen.kind) && (
            <p className="small muted">A new name is used from the next game that you start.</p>
          )}
          <Look />
        </div>
        <div className="stack">
          <Toggle preference="sound" label="Sound">
            Shots, their answers, and a chime for your turn.
          </Toggle>
          <Toggle preference="chat" label="Chat">
            Shows what your opponent writes.
          </Toggle>
          <Toggle preference="discovery" label="Nearby games">
            Lists games on your network when you join. While you wait for a guest, everyone on that
            network can see your name, rules and address.
          </Toggle>
        </div>
      </div>
      <SavedFleets fleets={savedFleets} />
      {notice?.id !== earlier && <Alert notice={notice} />}
    </Sheet>
  );
}
