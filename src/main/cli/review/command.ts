import { Command } from 'commander';
import { jsonOption } from '../../flags/common';

export function reviewCommand(): Command {
  return new Command('review')
    .description('audit a record, and rate both players’ shots')
    .argument('<file>', 'a record, from a profile or exported')
    .addOption(jsonOption())
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { runReview } = await import('./run');
      runReview(file, json === true);
    });
}
