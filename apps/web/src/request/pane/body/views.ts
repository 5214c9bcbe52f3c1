// Parses a body and decides which views can show it.
import { formFields, multipartFields } from '@harken/analyzer/forms';
import { essenceOf, isHtmlPage } from '@harken/analyzer/syntax';
import type { BodyView } from '../../location/request-search.ts';
import type { Language } from '../editor/languages.ts';
import { JsonDocument } from '../json/document.ts';
import type { Source } from './content.ts';
import { type DecodedBody, startsAsJson } from './decode.ts';
import { type FieldList, listFields } from './fields.ts';
import { type GraphqlCall, graphqlCalls } from './graphql.ts';

export interface ParsedBody {
  /** The available views, with the best one first. */
  readonly views: readonly BodyView[];
  readonly json?: JsonDocument;
  readonly fields?: FieldList;
  readonly calls: readonly GraphqlCall[];
  readonly language?: Language;
  readonly isSvg: boolean;
}

/** Larger SVGs are not shown as images, because they are rendered on the main thread. */
const MAX_SVG = 2 ** 21;

function languageOf(type: string): Language | undefined {
  if (type.includes('html')) return 'html';
  if (type.includes('xml')) return 'xml';
  if (/(java|ecma)script/.test(type)) return 'javascript';
  if (type === 'text/css') return 'css';
  if (type === 'application/graphql') return 'graphql';
  return type.includes('json') ? 'json' : undefined;
}

function fieldsOf(type: string, content: DecodedBody, isBinary: boolean): FieldList | undefined {
  const isForm = type === 'application/x-www-form-urlencoded' && !isBinary && !startsAsJson(content.text);
  const fields = isForm
    ? formFields(content.text)
    : type.startsWith('multipart/')
      ? multipartFields(content, isBinary)
      : [];
  return fields.length > 0 ? listFields(fields) : undefined;
}

export function parseBody(
  content: DecodedBody,
  { mimeType, isBinary }: Pick<Source, 'mimeType' | 'isBinary'>,
): ParsedBody {
  const { text, valueIndex: places } = content;
  const type = essenceOf(mimeType);
  const json = places && new JsonDocument(text, places);
  const calls = json ? graphqlCalls(json) : [];
  const fields = fieldsOf(type, content, isBinary);
  const isSvg = type === 'image/svg+xml' && !isBinary;
  const language = isBinary || json ? undefined : languageOf(type);
  const views: (BodyView | false | undefined)[] = [
    calls.length > 0 && 'graphql',
    json && 'tree',
    fields && 'fields',
    (isSvg ? text.length <= MAX_SVG : isBinary && type.startsWith('image/')) && 'image',
    language && 'code',
    !isBinary && isHtmlPage(mimeType, text) && 'readable',
    isBinary ? 'hex' : 'raw',
  ];
  return { views: views.filter((view) => typeof view === 'string'), json, fields, calls, language, isSvg };
}
