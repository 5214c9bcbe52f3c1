/** Turns a capture's name into a file name that is safe on every operating system and in a shell. */
export function fileName(captureName: string, suffix: string): string {
  const stem = captureName
    .replace(/(?:\.(?:z?harp?|jsonl?|gz|zip))+$/i, '')
    .replace(/[^\p{L}\p{N}._-]+/gu, '_')
    .replace(/^[._-]+/, '');
  return `${Array.from(stem).slice(0, 60).join('') || 'capture'}.${suffix}`;
}
