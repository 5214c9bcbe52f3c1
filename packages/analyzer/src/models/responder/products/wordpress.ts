import type { Product } from '../product.ts';

export const wordpress: Product = {
  name: 'WordPress',
  role: 'application',
  page: /class="wp-die-message"/,
  header: /^(?:x-redirect-by: WordPress|set-cookie: wordpress_|link: .*api\.w\.org)/im,
  settings: {
    host: '`WP_HOME` and `WP_SITEURL`',
    prefix: '`WP_HOME` and `WP_SITEURL`',
  },
};
