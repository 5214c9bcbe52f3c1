import { z } from 'zod';
import { oneOf } from '../search-values.ts';

export const mocksSearch = z.object({ view: oneOf(['received']) });
