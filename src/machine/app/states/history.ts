import { sourceFor } from '../context';
import { appSetup } from '../setup';
import { InReview } from './review';
import { HABITS } from './modes';

export const History = appSetup.createStateConfig({
  initial: 'Listing',
  exit: 'clearRecordList',
  on: {
    review: { guard: 'hasRecordId', target: '.Reviewing' },
    'open-record': '.Reviewing',
    ...HABITS,
    'export-record': { actions: 'exportRecord' },
    'delete-record': { actions: 'deleteRecord' },
    // Reading starts again, because a report that is on its way may still hold the record.
    'record.deleted': { target: '.Listing', actions: 'removeFromList' },
  },
  states: {
    Listing: {
      invoke: { src: 'readHistory', input: ({ context }) => context.services.analysis },
      on: {
        'history.read': { actions: 'setRecordList' },
        'skill.rated': { actions: 'setSkill' },
        'history-page': { actions: 'turnPage' },
        'analysis.failed': { target: '#app.Home', actions: 'showNotice' },
        back: '#app.Home',
      },
    },
    Reviewing: {
      ...InReview,
      invoke: {
        src: 'reviewRecord',
        input: ({ context, event }) => ({
          analysis: context.services.analysis,
          source: sourceFor(event),
        }),
      },
      on: {
        'review.rated': { actions: 'setReview' },
        'analysis.failed': { target: 'Listing', actions: 'showNotice' },
        back: 'Listing',
      },
    },
  },
});
