import { build } from './run.mjs';

build();
// Run the service in this process, so that it receives the signals that npm forwards.
process.argv.splice(2, 0, 'serve');
await import('../bin/harken.mjs');
