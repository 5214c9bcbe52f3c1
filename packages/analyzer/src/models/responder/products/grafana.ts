import type { Product } from '../product.ts';

export const grafana: Product = {
  name: 'Grafana',
  role: 'application',
  header: /^set-cookie: grafana_session/im,
  content: /<title>Grafana<\/title>/,
  settings: {
    scheme: '`root_url`',
    host: '`root_url`',
    prefix: '`root_url` and `serve_from_sub_path`',
    trustedOrigins: '`csrf_trusted_origins` and `[live] allowed_origins`',
  },
};
