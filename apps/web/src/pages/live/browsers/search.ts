import { z } from 'zod';
import { oneOf, text } from '../../../data/search-values.ts';

export const browserSearch = z.object({ target: text, view: oneOf(['script', 'selections']) });
