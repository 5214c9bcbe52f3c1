import type { Product } from '../product.ts';

export const f5: Product = {
  name: "F5's firewall",
  role: 'firewall',
  page: /The requested URL was rejected\. Please consult with your administrator/,
  settings: {
    exclusion: 'the event log, by the support ID',
  },
};
