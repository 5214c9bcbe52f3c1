const DATE = String.raw`\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const MAX_LENGTH = 2000;

/** The string formats, by their JSON Schema names. No text matches more than one. */
const FORMATS = {
  'date-time': new RegExp(String.raw`^${DATE}T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$`),
  date: new RegExp(`^${DATE}$`),
  uuid: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  email: /^[\w+-]+(?:\.[\w+-]+)*@(?:[a-z\d]+(?:-+[a-z\d]+)*\.)+[a-z]{2,}$/i,
  uri: /^https?:\/\/(?:[\w.~:/?@!$&'()*+,;=-]|%[\da-f]{2})+(?:#[\w.~/-]*)?$/i,
};

export type Format = keyof typeof FORMATS;

const NAMES = Object.keys(FORMATS) as Format[];

export function hasFormat(text: string, format: Format): boolean {
  return text.length <= MAX_LENGTH && FORMATS[format].test(text);
}

export function formatOf(text: string): Format | undefined {
  return NAMES.find((format) => hasFormat(text, format));
}
