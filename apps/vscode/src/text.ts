// Sanitizes names, URLs and messages. They can contain captured text, which VS Code must never interpret as markup.

/**
 * Makes text safe for a label or notification, where VS Code would turn `[text](command:...)` into a link that runs the
 * command.
 */
export function sanitize(text: string, length = 1000): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ').replaceAll('](', '] (');
  return line.length > length ? `${line.slice(0, length).toWellFormed()}…` : line;
}

/** Makes text safe for a label in which VS Code would render `$(name)` as an icon. */
export const withoutIcons = (text: string): string => sanitize(text).replaceAll('$(', '\\$(');

/** Converts a capture's name to a safe file name without an extension. */
export function fileStem(name: string): string {
  return sanitize(name.replace(/\.har$/i, ''), 80).replace(/[\\/:*?"<>|#%]/g, '-') || 'capture';
}
