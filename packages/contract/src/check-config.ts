// The schema of harken.config.json. The published JSON Schema is generated from it.
import { z } from 'zod';
import { changeKind, hostMap } from './areas/compare.ts';
import { severity } from './areas/findings.ts';

const limit = z.number().min(0).optional();
const patterns = z.array(z.string().min(1).max(300)).max(200).optional();

const budget = z
  .strictObject({
    name: z.string().min(1).max(100).optional(),
    filter: z.string().max(4000).optional().describe('The requests that it counts; default all'),
    failures: limit.describe('The most requests that may fail, including errors inside a 2xx response'),
    count: limit.describe('The most requests'),
    bytes: limit.describe('The most decoded response bytes, in all'),
    p95: limit.describe('The longest 95th percentile of durations, in milliseconds'),
    cost: limit.describe('The most that calls to models may cost, in US dollars'),
  })
  .refine(
    ({ failures, count, bytes, p95, cost }) => (failures ?? count ?? bytes ?? p95 ?? cost) !== undefined,
    'must limit one of failures, count, bytes, p95 and cost',
  );

export const checkConfig = z.strictObject({
  $schema: z.string().optional(),
  budgets: z.array(budget).max(50).optional(),
  failOn: z
    .strictObject({
      kinds: z
        .array(changeKind)
        .optional()
        .describe(
          'The kinds of change that fail the check. Default: status, shape, latency and size, for which only regressions fail. For any other kind, every change fails',
        ),
      severities: z
        .array(severity)
        .optional()
        .describe('A new finding of one of these severities fails the check. Default: none'),
    })
    .optional(),
  hostMap: hostMap.describe('Hosts, with any port or *, and the names to compare them under'),
  ignore: z
    .strictObject({
      endpoints: patterns.describe('Globs, such as GET api.shop.test/health or /debug/*'),
      paths: patterns.describe('JSON paths, such as $.meta or $..debug'),
    })
    .optional(),
  thresholds: z
    .strictObject({
      latency: limit.describe('The least rise of a median, in milliseconds; default 200'),
      latencyRatio: z.number().min(1).optional().describe('Default 1.5'),
      size: limit.describe('The least rise of a median, in bytes; default 10240'),
      sizeRatio: z.number().min(1).optional().describe('Default 1.5'),
    })
    .optional(),
  defaultBranch: z.string().min(1).max(200).optional().describe('Default: what the CI service or git says, else main'),
  reportOnly: z.boolean().optional().describe('Exit with 0 although the check fails'),
});
export type CheckConfig = z.output<typeof checkConfig>;

export function checkConfigSchema(): object {
  return { title: 'harken.config.json', ...z.toJSONSchema(checkConfig) };
}
