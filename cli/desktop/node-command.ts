import { Command } from 'commander';

/**
 * Inside an installed package the command runs on Electron as plain Node. Left to find its own
 * arguments, Commander would see Electron and take our script for the first of them.
 */
export class NodeCommand extends Command {
  override parseAsync(argv: readonly string[] = process.argv): Promise<this> {
    return super.parseAsync(argv, { from: 'node' });
  }
}
