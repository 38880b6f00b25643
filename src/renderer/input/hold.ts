/** About as long as a double click takes, and as a hand takes to stop once the eye has seen why. */
export const MOMENT_MS = 500;

type Device = 'pointer' | 'keyboard';

interface Hold {
  readonly timers: Map<Device, ReturnType<typeof setTimeout>>;
  /** The `aria-disabled` that the control's component last gave it. */
  own: string | null;
}

export interface Holds {
  /** Makes a control ignore one device for a moment from now, and `aria-disabled` meanwhile. */
  hold(control: Element, device: Device, ms?: number): void;
  isHeld(control: Element | undefined, device: Device): boolean;
}

export function createHolds(): Holds {
  const holds = new Map<Element, Hold>();
  const observer = new MutationObserver(adopt);

  /** `data-held` keeps the look of a control that is otherwise available, so that nothing blinks. */
  function write(control: Element, disabled: string | null, looksAvailable: boolean): void {
    if (disabled === null) control.removeAttribute('aria-disabled');
    else control.setAttribute('aria-disabled', disabled);
    control.toggleAttribute('data-held', looksAvailable);
    observer.takeRecords();
  }

  /** React may enable or disable a control while it is held. That takes effect afterwards. */
  function adopt(changes: readonly MutationRecord[]): void {
    for (const [control, held] of holds) {
      if (!changes.some(({ target }) => target === control)) continue;
      held.own = control.getAttribute('aria-disabled');
      write(control, 'true', held.own !== 'true');
    }
  }

  function release(control: Element, held: Hold, device: Device): void {
    held.timers.delete(device);
    if (held.timers.size > 0) return;
    holds.delete(control);
    write(control, held.own, false);
    if (holds.size === 0) observer.disconnect();
  }

  return {
    hold(control, device, ms = MOMENT_MS) {
      adopt(observer.takeRecords());
      const held: Hold = holds.get(control) ?? {
        timers: new Map(),
        own: control.getAttribute('aria-disabled'),
      };
      holds.set(control, held);
      clearTimeout(held.timers.get(device));
      held.timers.set(device, setTimeout(release, ms, control, held, device));
      write(control, 'true', held.own !== 'true');
      observer.observe(control, { attributeFilter: ['aria-disabled'] });
    },
    isHeld: (control, device) => Boolean(control && holds.get(control)?.timers.has(device)),
  };
}
