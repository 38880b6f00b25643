import { assertEvent } from 'xstate';
import { UNREAD_SHELF, newestFirst, without } from '../../history/record-list';
import { base, tell } from '../setup-actors';

const { assign, createAction } = base;

/** History and reviews. */
export const historyActions = {
  keepShelf: assign(({ event }) => ('shelf' in event ? { shelf: newestFirst(event.shelf) } : {})),
  clearShelf: assign({ shelf: UNREAD_SHELF, page: 0 }),
  turnPage: assign(({ event }) => ('page' in event ? { page: event.page } : {})),
  keepReview: assign(({ event }) => ('review' in event ? { review: event.review } : {})),
  clearReview: assign({ review: undefined }),
  deleteRecord: createAction(({ context, event, self }) => {
    assertEvent(event, 'delete-record');
    const deleted = context.desk.deleteRecord(event.id);
    if (deleted.ok) self.send({ type: 'record.deleted', id: event.id });
    else tell(self, deleted);
  }),
  unshelve: assign(({ context, event }) => {
    assertEvent(event, 'record.deleted');
    return { shelf: without(context.shelf, event.id) };
  }),
  exportRecord: createAction(({ context, event, self }) => {
    assertEvent(event, 'export-record');
    context.desk.analyst.run('export', { id: event.id }, (file) => {
      if (file.ok) self.send({ type: 'record.exported', file: file.value });
      else tell(self, file);
    });
  }),
  offerDownload: assign(({ context: { downloads }, event }) => {
    assertEvent(event, 'record.exported');
    return { download: { id: downloads + 1, ...event.file }, downloads: downloads + 1 };
  }),
  clearDownload: assign({ download: undefined }),
};
