// Writes planted traffic in other formats than HAR. Some secrets are also put where only that format has a field.
import type { JsonObject } from '@harken/analyzer';
import { saz, sessionOfEntry } from '@harken/analyzer/testing/fiddler';
import { flowFile, flowOfEntry } from '@harken/analyzer/testing/mitmproxy';
import { netLogOf } from '@harken/analyzer/testing/netlog';

type Write = (entries: JsonObject[], secrets: string[]) => Buffer;

export const OTHER_FORMATS: [string, Write][] = [
  ['a NetLog with raw bytes', (entries) => Buffer.from(netLogOf(entries))],
  [
    'a mitmproxy flow file',
    (entries, secrets) => {
      const fields = { metadata: { proxyauth: ['ann', secrets[1]] }, client_conn: { certificate_list: secrets } };
      return flowFile(...entries.map((entry) => flowOfEntry(entry, fields)));
    },
  ],
  [
    'a Fiddler archive',
    (entries, secrets) => saz(...entries.map((entry) => sessionOfEntry(entry, { 'x-autoauth': `ann:${secrets[1]}` }))),
  ],
];
