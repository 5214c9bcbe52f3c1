// Names, URLs and messages can hold captured text, which must stay text wherever the editor shows it.

/** For a label or a notification. The editor would turn `[text](command:...)` into a link that runs the command. */
export function sanitize(text: string, length = 1000): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').replaceAll('](', '] (');
  return line.length > length ? `${line.slice(0, length).toWellFormed()}…` : line;
}

/** For a label where the editor would draw `$(name)` as an icon. */
export const withoutIcons = (text: string): string => sanitize(text).replaceAll('$(', '\\$(');

/** A capture's name as the start of a file's. */
export function fileStem(name: string): string {
  return sanitize(name.replace(/\.har$/i, ''), 80).replace(/[\\/:*?"<>|#%]/g, '-') || 'capture';
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
