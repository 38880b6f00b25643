import type { Bridge } from '../../machine/api/bridge';
import type { Screen } from '../../machine/api/view';
import type { Notifier } from './notifier';
import { alertKeyOf, alertBetween } from './turn-alert';

/** Calls the player once for each alert, for as long as it holds. */
export function withAlerts(bridge: Bridge, notifier: Notifier): Bridge {
  let shown: Screen | undefined;
  return {
    send(intent) {
      // These are the gestures after which a player waits for another person.
      const againstPerson =
        shown?.kind === 'melee'
          ? shown.members.some(({ me, computer }) => !me && !computer)
          : shown?.kind === 'match' && !shown.opponent.computer;
      if (intent.type === 'host' || (intent.type === 'ready' && againstPerson))
        notifier.requestPermission();
      bridge.send(intent);
    },
    subscribe: (listener) =>
      bridge.subscribe((view) => {
        const before = shown;
        shown = view.screen;
        listener(view);
        // Only now is it known that the click which has just joined or hosted was for a race.
        const amongRivals = shown.kind === 'race' && shown.referee !== 'alone';
        if (amongRivals && before && before.kind !== 'race') notifier.requestPermission();
        if (!before || alertKeyOf(before) === alertKeyOf(shown)) return;
        notifier.clear();
        const alert = alertBetween(before, shown);
        if (alert) notifier.show(alert);
      }),
  };
}
