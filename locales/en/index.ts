import { addressErrors } from './address-errors';
import { addressLabels } from './address-labels';
import { chatErrors } from './chat-errors';
import { cheats } from './cheats';
import { fleetErrors } from './fleet-errors';
import { linkErrors } from './link-errors';
import { moveErrors } from './move-errors';
import { notices } from './notices';
import { punctuation } from './punctuation';
import { recordErrors } from './record-errors';
import { serverErrors } from './server-errors';
import { ships } from './ships';
import { storageErrors } from './storage-errors';
import { typingErrors } from './typing-errors';

/** Every sentence that a player reads or hears, as an ICU message under its code. */
export const en = {
  ...addressErrors,
  ...addressLabels,
  ...chatErrors,
  ...cheats,
  ...fleetErrors,
  ...linkErrors,
  ...moveErrors,
  ...notices,
  ...punctuation,
  ...recordErrors,
  ...serverErrors,
  ...ships,
  ...storageErrors,
  ...typingErrors,
} as const;
