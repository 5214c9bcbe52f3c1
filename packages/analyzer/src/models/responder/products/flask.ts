import type { Product } from '../product.ts';

export const flask: Product = {
  name: 'Flask',
  role: 'application',
  header: /^server: Werkzeug/im,
  settings: {
    scheme: '`ProxyFix`',
    host: '`ProxyFix`',
    prefix: '`SCRIPT_NAME`',
    bodyLimit: '`MAX_CONTENT_LENGTH`',
  },
};
