import type { Bridge } from '../../machine/api/bridge';
import type { View } from '../../machine/api/view';
import { cuesBetween } from './cues';
import type { AudioPlayer } from './audio-player';

/** Plays what each View brings. */
export function withSounds(bridge: Bridge, audio: AudioPlayer): Bridge {
  let heard: View | undefined;
  return {
    send(intent) {
      bridge.send(intent);
    },
    subscribe: (listener) =>
      bridge.subscribe((view) => {
        const cues = cuesBetween(heard, view);
        heard = view;
        listener(view);
        if (view.preferences.sound) audio.play(...cues);
        else audio.stop();
      }),
  };
}
