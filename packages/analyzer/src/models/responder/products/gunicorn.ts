import type { Product } from '../product.ts';

export const gunicorn: Product = {
  name: 'Gunicorn',
  role: 'web server',
  page: /<h1><p>[^<]+<\/p><\/h1>/,
  header: /^server: gunicorn/im,
  settings: {
    headerLimit: '`limit_request_field_size`',
    urlLimit: '`limit_request_line`',
    timeout: '`timeout`',
    scheme: '`forwarded_allow_ips`',
  },
};
