import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** Matches the files of these modules or packages, on any system. */
const filesOf = (...names: string[]): RegExp =>
  new RegExp(`[\\\\/](?:${names.join('|').replaceAll('/', '[\\\\/]')})[\\\\/.]`);

/**
 * Left alone, each module that two pages share is a chunk of its own, and small chunks compress badly. A chunk also takes
 * what its modules import, unless an earlier one has it.
 */
const CHUNKS = [
  { name: 'start', tags: ['$initial' as const] },
  {
    name: 'common',
    test: filesOf(
      'ui/(?:code-spans|copy|dialog|is-leaving|menu|preference|status)',
      'keyboard/commands',
      'location/(?:capture-location|request-link)',
      'code/lazy-dialog',
      'captures/capture-actions',
    ),
  },
  {
    name: 'table',
    test: filesOf('table/request-table', 'findings/marks', 'filter/(?:filter-box|filter-input|saved-filters)'),
  },
  { name: 'tabs', test: filesOf('ui/tabs', 'react-use-size') },
];

export default defineConfig({
  // Assets resolve against the <base> that the service writes, so one build works under any path prefix.
  base: './',
  plugins: [react()],
  // About 200 KB gzipped. React, the router and zod are most of the first load, and every page needs them.
  build: { chunkSizeWarningLimit: 650, rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
});
