import { sourceFor } from '../context';
import { appSetup } from '../setup';

export const History = appSetup.createStateConfig({
  initial: 'Listing',
  exit: 'clearShelf',
  on: {
    review: { guard: 'namesRecord', target: '.Reviewing' },
    'open-record': '.Reviewing',
    'export-record': { actions: 'exportRecord' },
    'delete-record': { actions: 'deleteRecord' },
    // Reading starts again, because a report that is on its way may still hold the record.
    'record.deleted': { target: '.Listing', actions: 'unshelve' },
  },
  states: {
    Listing: {
      invoke: { src: 'readHistory', input: ({ context }) => context.desk.analyst },
      on: {
        'history.read': { actions: 'keepShelf' },
        'history-page': { actions: 'turnPage' },
        'study.failed': { target: '#app.Home', actions: 'showNotice' },
        back: '#app.Home',
      },
    },
    Reviewing: {
      invoke: {
        src: 'reviewRecord',
        input: ({ context, event }) => ({
          analyst: context.desk.analyst,
          source: sourceFor(event),
        }),
      },
      exit: 'clearReview',
      on: {
        'review.rated': { actions: 'keepReview' },
        'study.failed': { target: 'Listing', actions: 'showNotice' },
        back: 'Listing',
      },
    },
  },
});
