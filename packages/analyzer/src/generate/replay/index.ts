export { CodeError } from '../code/outgoing-request.ts';
export { type Edits, editRequest, hasClearHost, originIn } from './edits.ts';
export { FreshValues } from './fresh-values.ts';
export { resumptionOf, type SendableRequest, sendableOf, type ValueOf } from './restore.ts';
export { mayRestore, type SecretScope, scopeOfRequest } from './secret-scope.ts';
