import type { Product } from '../product.ts';

export const jupyter: Product = {
  name: 'Jupyter',
  role: 'application',
  content: /<title>Jupyter/,
  settings: {
    prefix: '`ServerApp.base_url`',
    trustedOrigins: '`ServerApp.allow_origin`',
    scheme: '`ServerApp.trust_xheaders`',
  },
};
