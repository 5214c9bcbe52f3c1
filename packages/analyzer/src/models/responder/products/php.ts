import type { Product } from '../product.ts';

export const php: Product = {
  name: 'PHP',
  role: 'application',
  header: /^(?:x-powered-by: PHP|set-cookie: PHPSESSID=)/im,
  content: /\.php\b/,
  settings: {
    bodyLimit: '`upload_max_filesize` and `post_max_size`',
    debugOutput: '`display_errors`',
    sticky: '`session.save_handler`',
  },
};
