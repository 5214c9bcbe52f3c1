import { entry, har } from '@harken/analyzer/testing';
import { expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const rows = Array.from({ length: 2000 }, (_, n) => `Order ${n} 🙂`);
const PAGE = `<title>Orders</title><script>hidden()</script>${rows.map((row) => `<p class="row">${row}</p>`).join('')}`;

test('an HTML page is read as text, in pages that fit, and can be searched', async () => {
  const app = await startTestApp();
  onTestFinished(() => app.close());
  const project = await app.project();
  const bodies = [PAGE, '{"not":"html"}', '<div id="root"></div>'];
  await upload(project.admin, har(bodies.map((body) => entry({ body, type: 'text/html' }))));
  const mcp = await (await project.admin.token(project, ['read'])).mcp();
  const read = (args) => ask(mcp, 'get_body', { index: 0, ...args });

  expect((await read({})).notes.join()).toContain('readable:true');
  expect((await read({ index: 1 })).notes).toBeUndefined();

  const whole = ['Title: Orders', ...rows].join('\n');
  let [text, offset] = ['', 0];
  while (offset !== null) {
    const page = await read({ readable: true, offset });
    expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThanOrEqual(8000);
    expect(page).toMatchObject({ length: PAGE.length, total: whole.length });
    [text, offset] = [text + page.text, page.nextOffset];
  }
  expect(text).toBe(whole);
  expect((await read({ readable: true, match: 'Order 1999' })).matches).toMatchObject([
    { offset: whole.indexOf('Order 1999') },
  ]);

  expect((await read({ index: 2, readable: true })).notes.join()).toContain('no visible text');
  await expect(read({ index: 1, readable: true })).rejects.toThrow('not an HTML page');
  await expect(read({ readable: true, outline: true })).rejects.toThrow('`readable` is for HTML');
});
