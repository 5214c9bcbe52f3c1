import { expect, test } from 'vitest';
import { graphqlOperations } from './graphql.ts';

const posted = (body) => graphqlOperations('https://a.test/api', 'application/json', JSON.stringify(body));

test.each([
  [{ operationName: 'Second', query: 'query First { a } query Second { b }' }, ['Second']],
  [{ operationName: null, query: '# the cart\nmutation AddItem($id: ID!) {\n add(id: $id) }' }, ['AddItem']],
  [{ query: 'fragment F on A { id }\nquery Orders { ...F }' }, ['Orders']],
  [{ query: 'mutation { signOut }' }, ['mutation']],
  [{ query: '{ me { id } }' }, ['query']],
  [{ operationName: 'Saved', extensions: { persistedQuery: { version: 1 } } }, ['Saved']],
  [
    [{ query: 'query A { a }' }, { query: 'query B { b }' }],
    ['A', 'B'],
  ],
  [{ query: 'blue shoes' }, []],
  [{ query: 'query planner (postgres)' }, []],
  [{ query: '{"match_all":{}}' }, []],
  [{ query: { match: { title: 'query A { a }' } } }, []],
  [{ operationName: 'Microsoft' }, []],
])('%j runs %j', (body, names) => {
  expect(posted(body)).toEqual(names);
});

test('an operation is found in a body that is cut short, in a bare document and in a URL', () => {
  expect(graphqlOperations('https://a.test/', null, '{"query":"query Long { a b c')).toEqual(['Long']);
  expect(graphqlOperations('https://a.test/', 'application/graphql', 'query Bare { a }')).toEqual(['Bare']);
  expect(graphqlOperations('https://a.test/?query=query+Got%7Ba%7D', null, null)).toEqual(['Got']);
  expect(graphqlOperations('https://a.test/?operationName=Kept&variables=%7B%7D', null, null)).toEqual(['Kept']);
  expect(graphqlOperations('https://a.test/search?query=shoes', null, null)).toEqual([]);
});
