import type { Product } from '../product.ts';

export const rails: Product = {
  name: 'Rails',
  role: 'application',
  page: /Action Controller: Exception caught|If you are the application owner check the logs/,
  header: /^x-runtime: \d/im,
  settings: {
    scheme: '`config.assume_ssl`',
    prefix: '`RAILS_RELATIVE_URL_ROOT`',
    allowedHosts: '`config.hosts`',
    staticFiles: '`assets:precompile` and `RAILS_SERVE_STATIC_FILES`',
  },
};
