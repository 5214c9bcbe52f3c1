export { backUp, recoverAccount, restore, rotateSecret } from './admin.ts';
export { DataDirInUse } from './database/embedded/lock.ts';
export { type RunningService, type ServiceOptions, startService } from './start.ts';
