import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import xpath, { type Expression } from 'xpath';
import { MockError, unsupported } from './mock-error.ts';

/** MockServer reads a document without its namespaces, so an element goes by its local name. */
function holds(expression: Expression, text: string): boolean {
  const node = new DOMParser({ onError: onErrorStopParsing }).parseFromString(
    text.replace(/(<\/?)[\w.-]+:(?=[\w.-]+[\s/>])/g, '$1'),
    'text/xml',
  );
  return expression.evaluateBoolean({ node, allowAnyNamespaceForNoPrefix: true });
}

export function compileXpath(written: string, field: string): (text: string) => boolean {
  if (/(?<!:):(?!:)|namespace|(?<![\w-])name\s*\(/.test(written.replace(/'[^']*'|"[^"]*"/g, '')))
    throw unsupported(field, 'has a namespace or name(), which is');
  let expression: Expression;
  try {
    expression = xpath.parse(written);
    holds(expression, '<a/>');
  } catch {
    throw new MockError(field, 'is no valid XPath 1.0');
  }
  return (text) => {
    try {
      // MockServer refuses such a document too.
      return !text.includes('<!DOCTYPE') && holds(expression, text);
    } catch {
      return false;
    }
  };
}
