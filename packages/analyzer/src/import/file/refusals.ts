// Builds the errors for files that are not captures. Each says what the file is, and how to get a HAR file.
import { CaptureError } from '../../base/capture-error.ts';
import { isZip } from './compression.ts';

const HOW_TO_EXPORT =
  'To get a HAR file, open the Network panel of your browser\'s developer tools and choose "Export HAR".';

export function refusal(cause: string, fix = HOW_TO_EXPORT): CaptureError {
  return new CaptureError('not_a_capture', `${cause} ${fix}`);
}

export function damagedZip(): CaptureError {
  return refusal('The zip file is damaged or cut short.', 'Export or copy it again.');
}

const PCAP = /^(d4c3b2a1|a1b2c3d4|4d3cb2a1|a1b23c4d|0a0d0d0a.{8}(4d3c2b1a|1a2b3c4d))/;
const OTHER_ARCHIVE = /^(28b52ffd|425a68|fd377a585a|377abcaf271c|52617221)/;

export function refusalOfBytes(head: Buffer): CaptureError | undefined {
  const hex = head.toString('hex', 0, 12);
  // A zip is read as plain bytes only if it could not be opened.
  if (isZip(head)) return damagedZip();
  if (PCAP.test(hex)) {
    return refusal('This is a pcap packet capture, not a HAR file.', `Convert it to HAR first. ${HOW_TO_EXPORT}`);
  }
  if (OTHER_ARCHIVE.test(hex)) {
    return refusal('Harken cannot open this kind of archive.', 'Upload the HAR file uncompressed, as gzip or as zip.');
  }
  return undefined;
}

/** Returns the error for text that does not begin with a JSON object. */
export function refusalOfText(start: string): CaptureError {
  const text = start.trimStart();
  if (text === '') return refusal('The file is empty.');
  if (/^<(!doctype html|html|head|body|title)/i.test(text)) {
    return refusal('This is an HTML page, not a HAR file: a download may have saved a sign-in or error page.');
  }
  if (text.startsWith('<')) return refusal('This is XML or HTML, not a HAR file.');
  if (text.startsWith('[')) return refusal('This is a JSON array, but a HAR file is an object with "log.entries".');
  return refusal('This is not a HAR file: it does not begin with a JSON object.');
}

/**
 * Returns the error for a JSON object that has no array at `log.entries`. `keys` holds its top-level keys, and the keys
 * of its `log` with the prefix "log.".
 */
export function refusalOfObject(keys: ReadonlySet<string>, complete: boolean): CaptureError {
  const has = (...names: string[]): boolean => names.every((name) => keys.has(name));
  if (has('log.entries') && complete)
    return refusal('"log.entries" must be an array of entries, but in this file it is not.');
  if (has('info', 'item') || has('collection') || has('requests', 'order')) {
    return refusal(
      'This is a Postman collection, which lists requests to make and has no recorded traffic.',
      `Run the requests through a recording proxy and export a HAR file from that. ${HOW_TO_EXPORT}`,
    );
  }
  if (has('constants', 'events'))
    return refusal(
      'This Chrome NetLog was rearranged: "constants" must be its first field.',
      'Upload it as Chrome saved it.',
    );
  if (has('traceEvents')) return refusal('This is a performance trace, not a HAR file.');
  if (has('openapi') || has('swagger')) return refusal('This is an OpenAPI description, not a HAR file.');
  if (has('request') || has('method', 'url')) {
    return refusal('This is a single entry or request, not a capture.', 'Wrap entries as {"log":{"entries":[...]}}.');
  }
  if (has('entries'))
    return refusal('This has "entries" with no "log" around it.', 'Wrap it as {"log":{"entries":[...]}}.');
  if (!complete) return refusal('The file is cut short or broken before its first entry.', 'Export or copy it again.');
  return refusal('This JSON is not a HAR file: it has no "log.entries".');
}
