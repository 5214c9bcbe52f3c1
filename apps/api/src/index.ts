export { DataDirInUse } from './platform/database/embedded/lock.ts';
export { backUp, recoverAccount, restore, rotateSecret } from './server/admin.ts';
export { type RunningService, type ServiceOptions, startService } from './server/start.ts';
