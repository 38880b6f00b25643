import { heardChat } from '../../../game/chat';
import { cleanName } from '../../../game/text';
import type { RaceMessage, RosterEntry } from '../../../machine/protocol/race-message';
import type { WireRaceMessage, WireStanding } from '../generated/wire-types';
import { BOUNCE_REASON, PART, PRESENCE } from './enums';
import { readAnswer, readCommit, readReveal, writeAnswer, writeCommit, writeReveal } from './proof';
import { readOneof, type CaseReaders, type Outgoing } from './values';

function writeStanding(racer: RosterEntry): Outgoing<WireStanding> {
  return { ...racer, presence: PRESENCE.write(racer.presence), part: PART.write(racer.part) };
}

/** Most fields have the same names here as in proto/. The encoder passes over `type`. */
export function writeRace(message: RaceMessage): Outgoing<WireRaceMessage> {
  switch (message.type) {
    case 'fire':
      return { fire: message };
    case 'start':
      return { start: message };
    case 'allow':
      return { allow: message };
    case 'say':
      return { say: message };
    case 'send-away':
      return { sendAway: message };
    case 'leave':
      return { leave: message };
    case 'roster':
      return {
        roster: { takesSendAway: undefined, ...message, racers: message.racers.map(writeStanding) },
      };
    case 'round':
      return { round: { ...message, commitment: writeCommit(message.commitment) } };
    case 'go':
      return { go: message };
    case 'answer':
      return { answer: writeAnswer(message.answer) };
    case 'finish':
      return { finish: { ...message, reveal: writeReveal(message.reveal) } };
    case 'line':
      return { line: message };
    case 'bounce':
      return { bounce: { reason: BOUNCE_REASON.write(message.reason) } };
  }
}

/** A value that a later release adds reads as the most harmless one. */
function readStanding(racer: WireStanding): object {
  return {
    ...racer,
    name: cleanName(racer.name, 'Racer'),
    presence: PRESENCE.read(racer.presence) ?? 'here',
    part: PART.read(racer.part) ?? 'waiting',
  };
}

const READERS: CaseReaders<WireRaceMessage, object> = {
  fire: (fire) => ({ type: 'fire', ...fire }),
  start: (start) => ({ type: 'start', ...start }),
  allow: (allow) => ({ type: 'allow', ...allow }),
  say: ({ text, to }) => ({ type: 'say', text: heardChat(text), to }),
  sendAway: ({ id }) => ({ type: 'send-away', id }),
  leave: () => ({ type: 'leave' }),
  roster: (roster) => ({ type: 'roster', ...roster, racers: roster.racers.map(readStanding) }),
  round: ({ commitment, ...round }) => ({
    type: 'round',
    ...round,
    commitment: commitment && readCommit(commitment),
  }),
  go: () => ({ type: 'go' }),
  answer: (answer) => ({ type: 'answer', answer: readAnswer(answer) }),
  finish: ({ winner, reveal }) => ({
    type: 'finish',
    winner,
    reveal: reveal && readReveal(reveal),
  }),
  line: ({ from, text, whispered }) => ({
    type: 'line',
    from: cleanName(from, 'Racer'),
    text: heardChat(text),
    whispered,
  }),
  bounce: ({ reason }) => ({ type: 'bounce', reason: BOUNCE_REASON.read(reason) ?? 'other' }),
};

/** Unchecked, for the schema to judge. */
export function readRace(wire: WireRaceMessage): object | undefined {
  return readOneof(wire, READERS);
}
