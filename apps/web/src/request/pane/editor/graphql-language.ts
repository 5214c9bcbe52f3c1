// Colours a query and the JSON of its variables alike. GraphQL's own CodeMirror package brings a language server.
import { type Language, StreamLanguage } from '@codemirror/language';

const TOKENS: readonly [RegExp, string | null][] = [
  [/^#.*/, 'comment'],
  [/^"(?:[^"\\]|\\.)*"(?=:)/, 'propertyName'],
  [/^"(?:[^"\\]|\\.)*"?/, 'string'],
  [/^-?\d[\d.eE+-]*/, 'number'],
  [/^(?:(?:query|mutation|subscription|fragment|on|true|false|null)\b(?!:)|@\w+)/, 'keyword'],
  [/^\$\w+/, 'propertyName'],
  [/^[A-Z]\w*/, 'typeName'],
  [/^\w+/, null],
];

export const graphqlLanguage: Language = StreamLanguage.define({
  token(stream) {
    const token = TOKENS.find(([pattern]) => stream.match(pattern));
    if (!token) stream.next();
    return token?.[1] ?? null;
  },
});
