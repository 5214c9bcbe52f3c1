// Finds the regions of a text that are code: a whole script, or the script and style elements of a page.

import { matchAt } from '../../base/scan.ts';
import type { TextContext } from '../search.ts';

export interface Region {
  readonly start: number;
  readonly end: number;
}

interface CodeRegion extends Region {
  readonly isJavaScript: boolean;
}

const OPENING = /<(script|style)(?=[\s>])([^<>]{0,2000})>/gi;
const CLOSING = { script: /<\\?\/script/gi, style: /<\\?\/style/gi };
/** Script elements with these types contain data or markup, not code. */
const OTHER_TYPE = /\stype\s*=\s*\\?["']?[\w/+.-]*(?:json|template|html|tmpl|handlebars|xml|plain)/i;

function elementsIn(text: string): CodeRegion[] {
  const regions: CodeRegion[] = [];
  for (let tag = matchAt(OPENING, text, 0); tag; ) {
    const isJavaScript = tag[1]?.toLowerCase() === 'script';
    const start = tag.index + tag[0].length;
    const end = matchAt(CLOSING[isJavaScript ? 'script' : 'style'], text, start)?.index;
    if (end === undefined) break;
    if (!OTHER_TYPE.test(tag[2] ?? '')) regions.push({ start, end, isJavaScript });
    tag = matchAt(OPENING, text, end);
  }
  return regions;
}

/** Returns the index of the first region that ends after a position. The regions must be sorted. */
export function firstEndingAfter(regions: readonly Region[], position: number): number {
  let [low, high] = [0, regions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((regions[middle]?.end ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Returns a function that finds the code region at a position. A page is scanned lazily, on the first lookup. */
export function codeRegionsOf(
  text: string,
  format: TextContext['format'],
): (position: number) => CodeRegion | undefined {
  if (format === 'script' || format === 'code') {
    const whole = { start: 0, end: text.length, isJavaScript: format === 'script' };
    return () => whole;
  }
  if (format !== 'markup' && format !== 'text') return () => undefined;
  let regions: CodeRegion[] | undefined;
  return (position) => {
    regions ??= elementsIn(text);
    const region = regions[firstEndingAfter(regions, position)];
    return region && region.start <= position ? region : undefined;
  };
}
