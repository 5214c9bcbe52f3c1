import type { FeatureFactory } from '../../operation/handler.ts';
import { readingHandlers } from './reading.ts';
import { steeringHandlers } from './steering.ts';

export const targets: FeatureFactory = ({ sql }) => ({
  handlers: [...readingHandlers, ...steeringHandlers],
  async projectOf({ target }) {
    if (typeof target !== 'string') return undefined;
    const [link] = await sql<{ key: number }[]>`
      select project_key as key from links where id in (select browser_id from targets where id = ${target})
    `;
    return link?.key ?? null;
  },
});
