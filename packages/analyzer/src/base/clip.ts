import { HANDLE } from './handles.ts';

const LONGEST_HANDLE = 48;

/**
 * Returns the nearest position at or before `position` where a text can be cut without splitting a character or a
 * handle.
 */
export function cutPoint(text: string, position: number): number {
  if (position >= text.length) return text.length;
  const from = Math.max(position - LONGEST_HANDLE, 0);
  for (const { 0: handle, index } of text.slice(from, position + LONGEST_HANDLE).matchAll(HANDLE)) {
    if (from + index < position && from + index + handle.length > position) return from + index;
  }
  return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}

/** Truncates a text to at most `length` characters, and adds an ellipsis if anything was removed. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, cutPoint(text, length))}…`;
}
