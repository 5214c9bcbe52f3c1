export const CSV_OPTIONS = { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const;
