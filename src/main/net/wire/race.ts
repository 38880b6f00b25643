import { heardChat } from '../../../game/chat';
import { cleanName } from '../../../game/text';
import {
  BOUNCES,
  ROUND_STATUSES,
  PRESENCES,
  type RaceMessage,
} from '../../../machine/protocol/race-message';
import {
  readAnswer,
  readCommit,
  readReveal,
  writeAnswer,
  writeCommit,
  writeReveal,
  type WireAnswer,
  type WireCommit,
  type WireReveal,
} from './proof';
import { codeOf, enumValue, onlyCase } from './values';

interface WireStanding {
  name: string;
  presence: string | number;
  part: string | number;
}

/** Only the fields that differ from the message's own are declared. */
export interface WireRace {
  say?: { text: string };
  roster?: { racers: WireStanding[] };
  round?: { commitment: WireCommit | null };
  answer?: WireAnswer;
  finish?: { reveal: WireReveal | null };
  line?: { from: string; text: string };
  bounce?: { reason: string | number };
}

export function writeRace(message: RaceMessage): WireRace {
  switch (message.type) {
    case 'roster': {
      const racers = message.racers.map((racer) => ({
        ...racer,
        presence: enumValue('PRESENCE', racer.presence),
        part: enumValue('PART', racer.part),
      }));
      return { roster: { ...message, racers } };
    }
    case 'round':
      return { round: { ...message, commitment: writeCommit(message.commitment) } };
    case 'answer':
      return { answer: writeAnswer(message.answer) };
    case 'finish':
      return { finish: { ...message, reveal: writeReveal(message.reveal) } };
    case 'bounce':
      return { bounce: { reason: enumValue('BOUNCE_REASON', message.reason) } };
    default:
      return { [message.type]: message };
  }
}

/** A value that a later release adds reads as the most harmless one. */
function readStanding(racer: WireStanding): object {
  return {
    ...racer,
    name: cleanName(racer.name, 'Racer'),
    presence: codeOf('PRESENCE', PRESENCES, racer.presence) ?? 'here',
    part: codeOf('PART', ROUND_STATUSES, racer.part) ?? 'waiting',
  };
}

function converted({ say, roster, round, answer, finish, line, bounce }: WireRace): object {
  if (say) return { text: heardChat(say.text) };
  if (roster) return { racers: roster.racers.map(readStanding) };
  if (round) return { commitment: round.commitment && readCommit(round.commitment) };
  if (answer) return { answer: readAnswer(answer) };
  if (finish) return { reveal: finish.reveal && readReveal(finish.reveal) };
  if (line) return { from: cleanName(line.from, 'Racer'), text: heardChat(line.text) };
  return { reason: codeOf('BOUNCE_REASON', BOUNCES, bounce?.reason) ?? 'other' };
}

/** Unchecked, for the schema to judge. */
export function readRace(wire: WireRace): object {
  const [fields] = Object.values(wire) as object[];
  return { ...fields, ...converted(wire), type: onlyCase(wire) };
}
