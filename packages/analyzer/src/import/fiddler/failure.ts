// When Fiddler cannot reach a server or read its response, it answers the client with a page of its own:
//
// HTTP/1.1 502 Fiddler - Connection Failed
// [Fiddler] The connection to 'shop.test' failed. <br />Error: ConnectionRefused (0x274d).
import { decodeHTML } from 'entities';

const MAX_LENGTH = 1000;
const OWN_REASON = 'Fiddler - ';
/** A tunnel is answered with 200 before the TLS handshake with the server, so only its body tells of a failure. */
const OWN_PAGE = /^(?:\[Fiddler\]|fiddler\.network\.https>) /;

/** Returns the failure that a response reports, or undefined if the response is not such a page. */
export function failureIn(status: number, reason: string, body: Buffer, isTunnel: boolean): string | undefined {
  // The other lines may be a hex dump, in which no secret could be found.
  const [line = ''] = body.toString('utf8', 0, 8 * MAX_LENGTH).split('\n', 1);
  const isOwn = status >= 500 ? reason.startsWith(OWN_REASON) || OWN_PAGE.test(line) : isTunnel && OWN_PAGE.test(line);
  if (!isOwn) return undefined;
  const text = decodeHTML(line.replace(OWN_PAGE, '').replace(/<br ?\/?>/g, ' '))
    // A host such as ssl.shop.test would read as the cause.
    .replace(/(['"])[\w.-]{1,253}\1/, 'the server')
    .replace(/\s+/g, ' ')
    .trim();
  // The details of a gateway's failure would read as if they were about the server.
  const isUsable = text !== '' && text.length < MAX_LENGTH && !reason.includes('Gateway Connection');
  return `Fiddler: ${isUsable ? text : reason.replace(OWN_REASON, '')}`;
}
