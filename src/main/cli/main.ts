import { reportFailure } from '../flags/errors';
import { createProgram } from './program';

process.on('uncaughtException', (error) => {
  process.exit(reportFailure(error));
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
