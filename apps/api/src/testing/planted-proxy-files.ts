// Writes planted traffic in the formats of proxies. Some secrets are also put where only that format has a field.
import type { JsonObject } from '@harken/analyzer';
import { saz, sessionOfEntry } from '@harken/analyzer/testing/fiddler';
import { flowFile, flowOfEntry } from '@harken/analyzer/testing/mitmproxy';

type Write = (entries: JsonObject[], secrets: string[]) => Buffer;

export const PROXY_FILES: [string, Write][] = [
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
