import type { Extension } from '@codemirror/state';

/** Each language is a separate chunk that is loaded on demand. */
const LOADERS = {
  html: async () => (await import('@codemirror/lang-html')).html().language,
  xml: async () => (await import('@codemirror/lang-xml')).xmlLanguage,
  javascript: async () => (await import('@codemirror/lang-javascript')).javascriptLanguage,
  css: async () => (await import('@codemirror/lang-css')).cssLanguage,
  json: async () => (await import('@codemirror/lang-json')).jsonLanguage,
  graphql: async () => (await import('./graphql-language.ts')).graphqlLanguage,
} satisfies Record<string, () => Promise<Extension>>;

export type Language = keyof typeof LOADERS;

const loading: Partial<Record<Language, Promise<Extension>>> = {};

/** Returns the same promise on every call for a language, as React's `use` requires. */
export function loadLanguage(language: Language): Promise<Extension> {
  return (loading[language] ??= LOADERS[language]());
}
