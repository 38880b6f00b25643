import type { Departure, Volley } from '../../../game/melee/battle';
import type { MeleeEndingView, MeleeView } from '../../../machine/api/melee-view';
import type { RoundResultView, RaceView } from '../../../machine/api/race-view';
import type {
  InternetView,
  ResultView,
  JoinInfo,
  LoggedShot,
  MatchView,
} from '../../../machine/api/view';

export interface MeleeReport {
  began(melee: MeleeView): void;
  volley(number: number, volley: Volley, melee: MeleeView): void;
  out(name: string, departure: Departure): void;
  end(ending: MeleeEndingView, melee: MeleeView, record: string | undefined): void;
}

/** What a bot prints on standard output: for programs or for people. */
export interface BotReport {
  readonly melee: MeleeReport;
  listening(invitation: JoinInfo): void;
  room(address: string, invite: string): void;
  /** A link that a guest opens in a browser. */
  web(url: string): void;
  slow(roundTripMs: number): void;
  internet(access: InternetView): void;
  met(match: MatchView, safetyCode: string | undefined): void;
  shot(shot: LoggedShot, opponent: string): void;
  chat(text: string, from: string, whispered?: boolean): void;
  entered(race: RaceView, safetyCode: string | undefined): void;
  raced(ending: RoundResultView, race: RaceView): void;
  end(ending: ResultView, match: MatchView, record: string | undefined): void;
}
