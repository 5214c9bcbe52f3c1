// Reads a flow file of mitmproxy, as `mitmdump -w` writes it. It is a run of tnetstrings, with one dictionary for each flow.
import type { Container } from '../file/container.ts';
import { keepAsHar } from '../file/converted.ts';
import type { Format, FormatContext } from '../file/format.ts';
import { refusal } from '../file/refusals.ts';
import type { Source } from '../file/source.ts';
import { headOf, sourceOf, unpacked } from '../file/unpacked.ts';
import { Flows } from './flows.ts';

/** Matches the length of the first flow, and its first key. The order of the keys differs between versions. */
const START = /^\d{2,12}:\d\d?:[a-z_]+[;,]\d+:/;

async function convert(source: Source, context: FormatContext): Promise<Container> {
  const flows = new Flows(source, context.limits);
  const log = () => ({ creator: { name: 'mitmproxy', version: flows.version } });
  const openText = await keepAsHar(flows.entries(), log, context);
  const { warnings, partial } = flows.notes;
  if (flows.count === 0)
    throw partial
      ? refusal('This mitmproxy flow file is cut short or broken before its first request.', 'Save or copy it again.')
      : refusal(
          'This mitmproxy flow file has no HTTP requests. Harken does not read TCP, UDP or DNS flows.',
          'Record HTTP traffic with mitmproxy, and save that.',
        );
  const settings = [...flows.proxyPasswords].map((password) => ({ password }));
  return {
    compressed: false,
    openText,
    attachment: () => Promise.resolve(undefined),
    conversion: { events: [], settings, warnings: [...warnings], partial },
  };
}

export const mitmproxy: Format = {
  name: 'mitmproxy flow file',
  async partsOf(input, context) {
    const file = unpacked(input);
    if (!file || !START.test((await headOf(file)).toString('latin1', 0, 100))) return undefined;
    return [{ open: async () => convert(await sourceOf(input, file, context), context) }];
  },
};
