import type { FeatureFactory } from '../../operation/handler.ts';
import { projectOfId } from '../../operation/project-of-id.ts';
import { pauseHandlers } from './resume.ts';
import { ruleHandlers } from './rules.ts';

export const breakpoints: FeatureFactory = ({ sql }) => ({
  handlers: [...ruleHandlers, ...pauseHandlers],
  projectOf: projectOfId(
    (id) => sql`
    select project_key as key from breakpoint_rules where id = ${id} union all select project_key from pauses where id = ${id}
  `,
  ),
});
