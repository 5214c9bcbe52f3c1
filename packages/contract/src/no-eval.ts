// Zod probes for `new Function` when it builds its first object schema, and the dashboard's content security policy
// reports that as a violation. So import this before any schema.
import { z } from 'zod';

if ('document' in globalThis) z.config({ jitless: true });
