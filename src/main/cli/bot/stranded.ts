import { inEnglish } from '../../../../locales/english';
import { whyFailed } from '../../../machine/app/actors/game-events';
import type { AnySession } from '../../../machine/app/services';
import { CommandFailure } from '../../flags/errors';

/** How long a bot waits for others without whom it cannot play on. */
const PATIENCE_MS = 60_000;

export function failIfUnlinked(session: AnySession): void {
  const failure = whyFailed(session);
  if (failure !== undefined) throw new CommandFailure(inEnglish(failure));
}

/** Waits until `done`, or until the bot has been stranded for too long at a stretch. */
export async function waitUnlessStranded(
  session: Pick<AnySession, 'waitUntil'>,
  done: () => boolean,
  isStranded: () => boolean,
): Promise<void> {
  for (let isBack = true; isBack && !done();) {
    await session.waitUntil(() => done() || isStranded());
    isBack = await session.waitUntil(() => done() || !isStranded(), PATIENCE_MS);
  }
}
