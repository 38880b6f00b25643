import { reportFailure } from './failure';
import { createProgram } from './program';

process.on('uncaughtException', (error) => {
  process.exit(reportFailure(error));
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
