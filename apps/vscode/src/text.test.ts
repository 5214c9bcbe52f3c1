import { expect, test } from 'vitest';
import { fileStem, sanitize, withoutIcons } from './text.ts';

test('captured text makes no link, icon or line of its own', () => {
  expect(sanitize('[Retry](command:workbench.action.quit)\n\u202eend')).toBe(
    '[Retry] (command:workbench.action.quit) end',
  );
  expect(withoutIcons('$(check) passed')).toBe('\\$(check) passed');
  expect(sanitize('😀😀', 3)).toBe('😀\ufffd…');
});

test("a capture's name makes a file's name", () => {
  expect(['../a/b?.HAR', '.har'].map(fileStem)).toEqual(['..-a-b-', 'capture']);
});
