import { inEnglish } from '../../../../locales/english';
import { sentence } from '../../../game/sentence';
import type { Handle } from '../../../machine/app/services';
import type { BotReport } from './report';

const NEXT_STEP = 'Let your friend host and give this bot --join, or host with --server ADDRESS.';

/** Asks the router for a mapping, and prints each change in it. The bot hosts on without one. */
export function openToInternet(handle: Handle, report: BotReport): void {
  let told = '';
  handle.session.subscribe(() => {
    const internet = handle.joinInfo?.()?.internet;
    if (!internet || internet.status === 'closed' || internet.status === 'opening') return;
    const { status, fault, address } = internet;
    const news = [status, fault, address].join();
    if (news === told) return;
    told = news;
    if (fault) {
      const why = inEnglish(sentence(`internet.fault.${fault}`));
      console.error(`${why} ${status === 'failed' ? NEXT_STEP : 'Trying again.'}`);
    }
    report.internet(internet);
  });
  handle.internet?.open();
}
