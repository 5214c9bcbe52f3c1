export { Dialler, failure, type Resolve, type Route } from './dial.ts';
export type { Exchange } from './exchange.ts';
export { createGate } from './gate.ts';
export { Interceptor } from './interceptor.ts';
export { Outbox } from './outbox.ts';
export { Recorder } from './recorder.ts';
export { type OwnRequest, ReplayUpstreams } from './send.ts';
export type { Sink } from './sink.ts';
export { type Target, targetOf } from './target.ts';
