import { addressErrors } from './address-errors';
import { addressLabels } from './address-labels';
import { app } from './app';
import { board } from './board';
import { chatErrors } from './chat-errors';
import { cheats } from './cheats';
import { commandForms } from './command-forms';
import { commands } from './commands';
import { connection } from './connection';
import { defaultNames } from './default-names';
import { desktopMenu } from './desktop-menu';
import { expertMemory } from './expert-memory';
import { fleetErrors } from './fleet-errors';
import { frontPage } from './front-page';
import { gameLog } from './game-log';
import { guest } from './guest';
import { habits } from './habits';
import { history } from './history';
import { home } from './home';
import { hosting } from './hosting';
import { howToPlay } from './how-to-play';
import { internet } from './internet';
import { joining } from './joining';
import { keys } from './keys';
import { leaving } from './leaving';
import { linkErrors } from './link-errors';
import { match } from './match';
import { matchAnnouncements } from './match-announcements';
import { matchResult } from './match-result';
import { matchSetup } from './match-setup';
import { melee } from './melee';
import { meleeErrors } from './melee-errors';
import { meleeReview } from './melee-review';
import { meleeNews } from './melee-news';
import { moveErrors } from './move-errors';
import { notices } from './notices';
import { notifications } from './notifications';
import { opponentTimer } from './opponent-timer';
import { phoneInvitation } from './phone-invitation';
import { punctuation } from './punctuation';
import { race } from './race';
import { raceAnnouncements } from './race-announcements';
import { raceResult } from './race-result';
import { raceRules } from './race-rules';
import { recordErrors } from './record-errors';
import { resultCard } from './result-card';
import { retry } from './retry';
import { review } from './review';
import { reviewResult } from './review-result';
import { rules } from './rules';
import { serverErrors } from './server-errors';
import { settings } from './settings';
import { ships } from './ships';
import { shots } from './shots';
import { storageErrors } from './storage-errors';
import { touch } from './touch';
import { twoPlayers } from './two-players';
import { typingErrors } from './typing-errors';
import { wrongLink } from './wrong-link';

/** Every sentence that a player reads or hears, as an ICU message under its code. */
export const en = {
  ...addressErrors,
  ...addressLabels,
  ...app,
  ...board,
  ...chatErrors,
  ...cheats,
  ...commandForms,
  ...commands,
  ...connection,
  ...defaultNames,
  ...desktopMenu,
  ...expertMemory,
  ...fleetErrors,
  ...frontPage,
  ...gameLog,
  ...guest,
  ...history,
  ...habits,
  ...home,
  ...hosting,
  ...howToPlay,
  ...internet,
  ...joining,
  ...keys,
  ...leaving,
  ...linkErrors,
  ...match,
  ...matchAnnouncements,
  ...matchResult,
  ...matchSetup,
  ...melee,
  ...meleeErrors,
  ...meleeNews,
  ...moveErrors,
  ...notices,
  ...notifications,
  ...opponentTimer,
  ...phoneInvitation,
  ...punctuation,
  ...race,
  ...raceAnnouncements,
  ...raceResult,
  ...raceRules,
  ...recordErrors,
  ...resultCard,
  ...retry,
  ...review,
  ...reviewResult,
  ...meleeReview,
  ...rules,
  ...serverErrors,
  ...settings,
  ...ships,
  ...shots,
  ...storageErrors,
  ...touch,
  ...twoPlayers,
  ...typingErrors,
  ...wrongLink,
} as const;
