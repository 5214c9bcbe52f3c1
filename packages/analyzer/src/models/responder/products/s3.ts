import type { Product } from '../product.ts';

export const s3: Product = {
  name: 'the object store',
  role: 'application',
  page: /<Error>\s*<Code>\w+<\/Code>\s*<Message>/,
};
