import type { Product } from '../product.ts';

export const akamai: Product = {
  name: 'Akamai',
  role: 'proxy',
  page: /errors\.edgesuite\.net|Reference #\d+\.[\da-f]+\.\d+\.[\da-f]+/,
  ownHeader: /^server: AkamaiGHost/im,
};
