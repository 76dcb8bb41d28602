#!/usr/bin/env node
import { main } from '@ebro/cli';

await main(process.argv.slice(2));
