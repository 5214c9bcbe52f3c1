// Converts a NetLog into HAR entries in one pass. Only the open requests and a summary of each connection are in memory.
import { DecodeStream } from 'encoding-sniffer';
import { pipeline } from '#platform';
import { type JsonObject, textOf } from '../../base/json.ts';
import type { Container } from '../file/container.ts';
import { keepAsHar } from '../file/converted.ts';
import type { FormatContext } from '../file/format.ts';
import { refusal } from '../file/refusals.ts';
import { bytesOf, type UnpackedFile } from '../file/unpacked.ts';
import { Requests } from './requests.ts';
import { NetLogScanner } from './scanner.ts';

export async function convertNetLog(file: UnpackedFile, context: FormatContext): Promise<Container> {
  const scanner = new NetLogScanner(context.limits);
  let requests: Requests | undefined;
  let count = 0;

  async function* entries(): AsyncGenerator<JsonObject> {
    const decoder = new DecodeStream({ transportLayerEncodingLabel: 'utf-8' });
    const chunks: AsyncIterable<string> = pipeline(bytesOf(file, context.budget), decoder, () => {});
    for await (const chunk of chunks) {
      for (const event of scanner.push(chunk)) (requests ??= new Requests(scanner.constants, context)).add(event);
      for (const entry of requests?.takeFinished() ?? []) yield entry;
    }
    yield* requests?.finish(scanner.isComplete) ?? [];
  }
  async function* counted(): AsyncGenerator<JsonObject> {
    for await (const entry of entries()) {
      count += 1;
      yield entry;
    }
  }

  const log = (): JsonObject => {
    // The client's command line is left out, because it can hold a password or the path of a home folder.
    const { name, version } = scanner.constants.client;
    const browser = name === undefined ? undefined : { name: textOf(name), version: textOf(version) };
    return { creator: { name: 'Chrome NetLog', version: textOf(version) }, browser, pages: requests?.pages.list };
  };
  const openText = await keepAsHar(counted(), log, context);
  if (count === 0)
    throw refusal(
      `This Chrome NetLog ${scanner.isComplete ? 'has no requests' : 'is cut short before its first request'}.`,
      'At chrome://net-export, start logging, repeat the problem in another tab, and then stop logging.',
    );
  const warnings = [
    !scanner.isComplete &&
      'The NetLog is cut short, as it is when the browser crashed or was still logging. Requests that had not ended are marked as pending',
    scanner.hasLostEvents && 'Some events of the NetLog are damaged or too large, and were left out',
    requests?.hasLostStarts &&
      'Some requests are incomplete or missing, because they began before the log did or the log reached its size limit',
  ];
  return {
    compressed: file.compressed,
    openText,
    attachment: () => Promise.resolve(undefined),
    conversion: {
      events: [],
      warnings: warnings.filter((warning) => typeof warning === 'string'),
      partial: !scanner.hasAllEvents,
    },
  };
}
