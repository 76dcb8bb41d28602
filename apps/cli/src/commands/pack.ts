import type { Command } from 'commander';
import { define as defineCheck } from './pack/check.ts';
import { define as defineNew } from './pack/new.ts';
import { define as defineTrain } from './pack/train.ts';

export function define(command: Command): void {
  defineNew(command.command('new').description('scaffold a pack as a package'));
  defineCheck(command.command('check').description("validate a pack's files and run its examples"));
  defineTrain(command.command('train').description("train a pack's models from a treebank"));
}
