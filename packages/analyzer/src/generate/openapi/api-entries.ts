import { essenceOf } from '../../http/mime.ts';

/** The fields of an entry that decide whether it belongs in an API description. */
export interface ApiCandidateEntry {
  readonly method: string;
  readonly scheme: string;
  readonly path: string;
  readonly websocket: boolean;
  readonly resourceType: string;
  readonly responseType: string | null;
}

const ASSET_PATH = /\.(?:m?js|css|map|wasm|webmanifest|png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|mp[34]|webm)$/i;
const ASSET_TYPE = /^(?:image|font|audio|video)\/|css|script|wasm|font|manifest/;

/** Returns whether an entry belongs in an API description. Pages, static files, preflights and WebSockets do not. */
export function belongsInApiDescription({
  method,
  scheme,
  path,
  websocket,
  resourceType,
  responseType,
}: ApiCandidateEntry): boolean {
  if (websocket || !/^https?$/.test(scheme) || /^(?:OPTIONS|CONNECT)$/i.test(method)) return false;
  if (!/^(?:GET|HEAD)$/i.test(method)) return true;
  const type = essenceOf(responseType);
  if (ASSET_PATH.test(path) || ASSET_TYPE.test(type) || resourceType === 'manifest') return false;
  return type.includes('json') || ['fetch', 'xhr', 'eventsource', 'other'].includes(resourceType);
}
