import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom';
import xpath, { type Expression } from 'xpath';
import { MockError, unsupported } from './mock-error.ts';

/** Matches a CDATA section, a comment, the XML declaration or a tag. */
const MARKUP = /<!\[CDATA\[(.*?)\]\]>|<!--.*?-->|^<\?xml\s.*?\?>|<\/?[^\s<>!?](?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/gs;
const ATTRIBUTE = /\s([^\s:=]+:)?([^\s:=]+)\s*=\s*("[^"]*"|'[^']*')/g;

function withLocalNames(tag: string): string {
  const plain = new Set(Array.from(tag.matchAll(ATTRIBUTE), ([, prefix = '', name]) => prefix + name));
  return tag
    .replace(/^(<\/?)[\w.-]+:/, '$1')
    .replace(ATTRIBUTE, (whole, prefix: string | undefined, name: string, value: string) => {
      if ((prefix ?? `${name}:`) === 'xmlns:') return '';
      if (prefix === undefined) return whole;
      // Drop the attribute if its local name is already used, because a duplicate would make the document invalid.
      if (plain.has(name)) return '';
      plain.add(name);
      return ` ${name}=${value}`;
    });
}

/**
 * Rewrites XML to the form that MockServer sees. Elements and attributes lose their prefixes, CDATA becomes plain text,
 * and the declaration is removed.
 */
function asMockServerReads(text: string): string {
  return text.replace(MARKUP, (markup, data: string | undefined) => {
    if (data !== undefined) return data.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    if (markup.startsWith('<?')) return '';
    return markup.startsWith('<!') ? markup : withLocalNames(markup);
  });
}

/** Detects malformed XML that Java's parser rejects but our parser would accept. */
function isMalformed(text: string): boolean {
  const code = (written: string): number => Number(written.replace(/^x/, '0x'));
  const parsed = text.replace(/<!\[CDATA\[.*?\]\]>|<!--.*?-->|<\?.*?\?>/gs, '');
  const referred = Array.from(parsed.matchAll(/&#(\d+|x[\da-f]+);/gi), ([, written = '']) => code(written));
  return (
    text.startsWith('\uFEFF') ||
    /[^\t\n\r -\uFFFD]/.test(text) ||
    referred.some((each) => each < 32 && ![9, 10, 13].includes(each)) ||
    /&(?!(?:\w+|#\d+|#x[\da-fA-F]+);)/.test(parsed) ||
    parsed.replace(MARKUP, '').includes(']]>')
  );
}

function holds(expression: Expression, text: string): boolean {
  const node = new DOMParser({ onError: onWarningStopParsing }).parseFromString(asMockServerReads(text), 'text/xml');
  return expression.evaluateBoolean({ node, allowAnyNamespaceForNoPrefix: true });
}

export function compileXpath(written: string, field: string): (text: string) => boolean {
  if (/(?<!:):(?!:)|namespace|(?<![\w-])(?:name|lang|id)\s*\(/.test(written.replace(/'[^']*'|"[^"]*"/g, '')))
    throw unsupported(field, 'has a namespace, name(), lang() or id(), which is');
  let expression: Expression;
  try {
    expression = xpath.parse(written);
    holds(expression, '<a/>');
  } catch {
    throw new MockError(field, 'is not valid XPath 1.0');
  }
  return (text) => {
    try {
      // MockServer also rejects a document that has a DOCTYPE or is malformed.
      return !text.includes('<!DOCTYPE') && !isMalformed(text) && holds(expression, text);
    } catch {
      return false;
    }
  };
}
