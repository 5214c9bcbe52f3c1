import type { Product } from '../product.ts';

export const fortinet: Product = {
  name: 'FortiGate',
  role: 'company proxy',
  page: /FortiGuard (?:Web Filtering|Intrusion Prevention)/i,
};
