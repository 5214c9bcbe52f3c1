import { fiddler } from './fiddler/format.ts';
import type { Format } from './file/format.ts';
import { har } from './har/format.ts';
import { mitmproxy } from './mitmproxy/format.ts';
import { netLog } from './netlog/format.ts';
import { otherProxies } from './other-proxies/format.ts';
import { playwrightReport } from './playwright-report/format.ts';
import { playwrightTrace } from './playwright-trace/format.ts';

/** The formats that Harken reads. The first one that recognises an input reads it. */
export const FORMATS: readonly Format[] = [
  playwrightTrace,
  playwrightReport,
  netLog,
  fiddler,
  mitmproxy,
  otherProxies,
  har,
];
