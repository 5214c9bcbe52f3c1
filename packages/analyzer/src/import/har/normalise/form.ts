import { type JsonObject, textOf } from '../../../base/json.ts';

/** Percent-encodes a parameter unless it is already encoded. Some exporters encode parameters, and others do not. */
function encode(text: string): string {
  return /^(?:[\w.~*+-]|%[\da-f]{2})*$/i.test(text.slice(0, 10_000)) && text.includes('%')
    ? text
    : encodeURIComponent(text);
}

function partHead(parameter: JsonObject): string {
  const quoted = (name: string): string => textOf(parameter[name]).replace(/["\r\n]/g, encodeURIComponent);
  const fileName = parameter.fileName ? `; filename="${quoted('fileName')}"` : '';
  const type = parameter.contentType ? `Content-Type: ${quoted('contentType')}\r\n` : '';
  return `Content-Disposition: form-data; name="${quoted('name')}"${fileName}\r\n${type}\r\n`;
}

/**
 * Rebuilds a form body that the exporter wrote only as `params`. `contentOf` returns a part's bytes if they differ from
 * its text.
 */
export function rebuildForm(
  parameters: JsonObject[],
  declaredTypes: string,
  contentOf?: (parameter: JsonObject) => Buffer | undefined,
): Buffer {
  if (!/multipart/i.test(declaredTypes)) {
    return Buffer.from(
      parameters.map(({ name, value }) => `${encode(textOf(name))}=${encode(textOf(value))}`).join('&'),
    );
  }
  const boundary = /boundary="?([^";\s]+)/i.exec(declaredTypes)?.[1] ?? 'boundary';
  const parts = parameters.flatMap((parameter) => [
    Buffer.from(`--${boundary}\r\n${partHead(parameter)}`),
    contentOf?.(parameter) ?? Buffer.from(textOf(parameter.value)),
    Buffer.from('\r\n'),
  ]);
  return Buffer.concat([...parts, Buffer.from(`--${boundary}--\r\n`)]);
}
