import type { Result } from '../../game/result';
import type { MemberInfo } from '../protocol/melee-handshake';
import type { Environment } from '../runtime/environment';
import type { MeshGame } from './mesh';

/** As much of a member's `Session` as its mesh uses. */
export interface MeshSeat {
  readonly env: Environment;
  readonly seating: MemberInfo;
  readonly live: MeshGame;
  saveSeating(seating: MemberInfo): Result<void>;
  readonly refresh: () => void;
}
