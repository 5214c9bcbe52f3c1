import { expect, test } from 'vitest';
import { fileStem, sanitize, withoutIcons } from './text.ts';

test('captured text cannot create a link, an icon or a line break', () => {
  expect(sanitize('[Retry](command:workbench.action.quit)\n\u202eend')).toBe(
    '[Retry] (command:workbench.action.quit) end',
  );
  expect(withoutIcons('$(check) passed')).toBe('\\$(check) passed');
  expect(sanitize('😀😀', 3)).toBe('😀\ufffd…');
});

test("a capture's name is converted to a safe file name", () => {
  expect(['../a/b?.HAR', '.har'].map(fileStem)).toEqual(['..-a-b-', 'capture']);
});
