import { z } from 'zod';
import { oneOf } from '../../../data/search-values.ts';

export const mocksSearch = z.object({ view: oneOf(['received']) });
