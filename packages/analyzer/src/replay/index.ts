export { CodeError } from '../code/outgoing.ts';
export { Carried } from './carry.ts';
export { type Edits, editRequest, hasClearHost, originIn } from './edits.ts';
export { isReached, type Reach, reachOfRequest } from './reach.ts';
export { resumptionOf, type Sendable, sendableOf, type ValueOf } from './restore.ts';
