export { CodeError } from '../code/outgoing-request.ts';
export { Carried } from './fresh-values.ts';
export { type Edits, editRequest, hasClearHost, originIn } from './edits.ts';
export { isReached, type Reach, reachOfRequest } from './secret-scope.ts';
export { resumptionOf, type Sendable, sendableOf, type ValueOf } from './restore.ts';
