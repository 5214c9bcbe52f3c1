// Collects what a text shows only after decoding. The first pass has the decoded layers at hand, so it saves this, and the
// sweep need not decode a long text again unless a secret may begin in it.
import { decodedLayersOf, type Layer } from './escapes.ts';
import { encodedIn, MAX_BASE64_DEPTH, SHORTEST_BASE64 } from './find/in-base64.ts';
import { HEAD } from './fingerprints.ts';

function collect(layers: readonly Layer[], depth: number, pieces: string[]): void {
  for (const [at, layer] of layers.entries()) {
    // A secret's head either has a decoded escape in it or next to it, or is the same in the outer layer.
    if (at > 0 || depth > 0)
      for (const { start, end } of layer.around(HEAD + 1)) pieces.push(layer.text.slice(start, end));
    if (depth === MAX_BASE64_DEPTH) continue;
    for (const { decoded } of encodedIn(layer.runsFrom(SHORTEST_BASE64)))
      collect(decodedLayersOf(decoded), depth + 1, pieces);
  }
}

/** If the sweep finds a secret in these layers, the secret's head is in the original text or in the result. */
export function hiddenTextOf(layers: readonly Layer[]): string {
  const pieces: string[] = [];
  collect(layers, 0, pieces);
  return pieces.join('\n');
}
