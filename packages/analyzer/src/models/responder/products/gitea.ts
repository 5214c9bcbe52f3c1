import type { Product } from '../product.ts';

export const gitea: Product = {
  name: 'Gitea',
  role: 'application',
  header: /^set-cookie: i_like_gitea=/im,
  settings: {
    scheme: '`ROOT_URL`',
    host: '`ROOT_URL`',
    prefix: '`ROOT_URL`',
  },
};
