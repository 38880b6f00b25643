export { Review } from '../review/review';
export { History } from './history';
