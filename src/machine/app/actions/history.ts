import { assertEvent } from 'xstate';
import { LOADING_LIST, without } from '../../history/record-list';
import { actorSetup, showFailure } from '../setup-actors';

const { assign, createAction } = actorSetup;

/** History and reviews. */
export const historyActions = {
  setRecordList: assign(({ event }) =>
    'recordList' in event ? { recordList: event.recordList } : {},
  ),
  clearRecordList: assign({ recordList: LOADING_LIST, page: 0, skill: undefined }),
  setSkill: assign(({ event }) => ('skill' in event ? { skill: event.skill } : {})),
  readHabits: createAction(({ context, self }) => {
    context.services.analysis.run('habits', undefined, (habits) => {
      self.send({ type: 'habits.read', habits });
    });
  }),
  setHabits: assign(({ event }) => ({ habits: 'habits' in event ? event.habits : undefined })),
  turnPage: assign(({ event }) => ('page' in event ? { page: event.page } : {})),
  setReview: assign(({ event }) => ('review' in event ? { review: event.review } : {})),
  clearReview: assign({ review: undefined, retry: undefined, retriedFrom: undefined }),
  deleteRecord: createAction(({ context, event, self }) => {
    assertEvent(event, 'delete-record');
    const deleted = context.services.deleteRecord(event.id);
    if (deleted.ok) self.send({ type: 'record.deleted', id: event.id });
    else showFailure(self, deleted);
  }),
  removeFromList: assign(({ context, event }) => {
    assertEvent(event, 'record.deleted');
    return { recordList: without(context.recordList, event.id) };
  }),
  exportRecord: createAction(({ context, event, self }) => {
    assertEvent(event, 'export-record');
    context.services.analysis.run('export', { id: event.id }, (file) => {
      if (file.ok) self.send({ type: 'record.exported', file: file.value });
      else showFailure(self, file);
    });
  }),
  offerDownload: assign(({ context: { downloads }, event }) => {
    assertEvent(event, 'record.exported');
    return { download: { id: downloads + 1, ...event.file }, downloads: downloads + 1 };
  }),
  clearDownload: assign({ download: undefined }),
};
