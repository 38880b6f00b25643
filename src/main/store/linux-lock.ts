import * as fs from 'node:fs';
import { join } from 'node:path';
import { errorCode } from '../system-error';

/** A folder that cannot be written has no writer to keep out. */
const UNWRITABLE = ['EROFS', 'EACCES', 'EPERM', 'ENOSPC', 'EDQUOT'];

function holdersOf(lock: string): string[] {
  return fs.existsSync(lock) ? fs.readdirSync(lock) : [];
}

/** A holder is named `PID-FD`. Its descriptor closes when it dies, whoever gets its id next. */
function isAlive(holder: string, directory: string): boolean {
  try {
    return fs.readlinkSync(`/proc/${holder.replace('-', '/fd/')}`) === directory;
  } catch {
    return false;
  }
}

/**
 * Gives the descriptor that holds the directory, or undefined if another holds it. Node has no
 * flock, and Electron 25 takes all abstract socket names for one. So the holder's name goes into a
 * folder that is renamed to `lock`, which the kernel allows only while that is missing or empty.
 */
export function holdOnLinux(directory: string): number | undefined {
  const lock = join(directory, 'lock');
  const holders = holdersOf(lock);
  if (holders.some((holder) => isAlive(holder, directory))) return undefined;

  const descriptor = fs.openSync(directory, 'r');
  const name = `${String(process.pid)}-${String(descriptor)}`;
  const claim = `${lock}-${name}`;
  try {
    for (const dead of holders) fs.rmSync(join(lock, dead), { force: true });
    fs.mkdirSync(claim, { recursive: true, mode: 0o700 });
    fs.writeFileSync(join(claim, name), '', { mode: 0o600 });
    fs.renameSync(claim, lock);
    return descriptor;
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (fs.existsSync(claim)) fs.rmSync(claim, { recursive: true });
    if (UNWRITABLE.includes(code)) return descriptor;
    fs.closeSync(descriptor);
    if (code === 'ENOTEMPTY' || code === 'EEXIST') return undefined;
    throw error;
  }
}
