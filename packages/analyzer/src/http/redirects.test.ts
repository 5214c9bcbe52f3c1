import { expect, test } from 'vitest';
import { entry, har, load } from '../testing.ts';
import { redirectChainTo } from './redirects.ts';

const redirect = (from: string, to: string) =>
  entry({ url: `https://shop.test${from}`, status: 302, received: { Location: to } });

async function chainOf(redirects: ReturnType<typeof entry>[], followedIndex = -1) {
  const { entries } = await load(har([...redirects, entry({ url: 'https://shop.test/end' })]));
  const [last, ...earlier] = entries.toReversed();
  const chain = last && (await redirectChainTo(last, earlier, ({ index }) => Promise.resolve(index === followedIndex)));
  return chain?.map(({ index }) => index);
}

test('a chain skips unrelated redirects, and stops at one that another request followed', async () => {
  const redirects = [redirect('/a', '/b'), redirect('/other', '/elsewhere'), redirect('/b', '/end#top')];
  expect(await chainOf(redirects)).toEqual([0, 2]);
  expect(await chainOf(redirects, 0)).toEqual([2]);
});

test('a chain has at most 20 redirects', async () => {
  expect(await chainOf(Array.from({ length: 25 }, () => redirect('/end', '/end')))).toHaveLength(20);
});
