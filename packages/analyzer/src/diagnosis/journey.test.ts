import { expect, test } from 'vitest';
import { API, asset, diagnosisOf, html, redirect, times } from './testing.ts';

test('a journey has the page loads, form posts and writes, each with how it ended', async () => {
  const form = '<title>Sign in</title><input type="password" name="password">';
  const { steps } = await diagnosisOf([
    redirect('/', '/login'),
    html('/login', form, { received: { 'Set-Cookie': 'visit=1' } }),
    asset('/a.js', { status: 404 }),
    html('/login', `${form}<nav class="error">Menu</nav><p role="alert">Wrong <b>password</b></p>`, {
      post: 'password=plum-orbit-41',
    }),
    { url: `${API}/graphql`, post: '{"query":"query Cart { cart }"}' },
    ...times(3, () => ({ url: `${API}/draft`, post: '{}' })),
  ]);
  expect(steps).toMatchObject([
    {
      kind: 'page',
      index: 0,
      status: 200,
      title: 'Sign in',
      hops: [{ status: 302 }, { cookies: ['visit'] }],
      failedRequests: [2],
      failure: undefined,
    },
    { kind: 'form', index: 3, signIn: 'Password sent', failure: 'back at the sign-in form', text: 'Wrong password' },
    { kind: 'write', index: 5, count: 3 },
  ]);
});

test('a journey that is too long keeps its failed steps', async () => {
  const { steps, omittedSteps } = await diagnosisOf(
    times(2010, (n) => ({ url: `${API}/items/${n}`, post: '{}', status: n === 2005 ? 500 : 200 })),
  );
  expect([steps.length, steps.at(-1).index, omittedSteps]).toEqual([2001, 2005, 9]);
});

test('a page with extreme nesting is read as far as it is sensible', async () => {
  const { steps } = await diagnosisOf([html('/', `<title>Deep</title>${'<div>'.repeat(25_000)}`)]);
  expect(steps).toMatchObject([{ title: 'Deep' }]);
});
