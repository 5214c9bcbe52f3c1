// Recognises Chrome's NetLog, which chrome://net-export and --log-net-log write. Edge, Electron and Cronet write it too.
import { decodeBuffer } from 'encoding-sniffer';
import type { Format } from '../file/format.ts';
import { headOf, unpacked } from '../file/unpacked.ts';

const START = /^\s*\{\s*"constants"\s*:\s*\{/;

export const netLog: Format = {
  name: 'Chrome NetLog',
  async partsOf(input, context) {
    const file = unpacked(input);
    if (!file || !START.test(decodeBuffer(await headOf(file), { transportLayerEncodingLabel: 'utf-8' })))
      return undefined;
    // The library that reads certificates is slow to load, and no other format needs it.
    return [{ open: async () => (await import('./convert.ts')).convertNetLog(file, context) }];
  },
};
