// The operations on a project's saved filters and noise filters.

import { z } from 'zod';
import { expectedArgument } from '../expected.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { READ, WRITE } from '../traffic.ts';

const name = z.string().trim().min(1).max(50);
const filter = z.string().trim().min(1).max(2000);

const savedFilter = z.object({
  id: z.string(),
  name: z.string(),
  filter: z.string(),
  createdBy: z.string().optional(),
});
export type SavedFilter = z.output<typeof savedFilter>;

export const listSavedFilters = defineOperation({
  name: 'list_saved_filters',
  description: "The filters that the project's people saved, by name.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/saved-filters' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(savedFilter) }),
});

export const saveFilter = defineOperation({
  name: 'save_filter',
  description: 'Saves a filter for everyone in the project, replacing any that the caller saved under that name.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/saved-filters', status: 201 },
  input: z.strictObject({ name, filter, expected: expectedArgument }),
  output: savedFilter,
});

export const deleteSavedFilter = defineOperation({
  name: 'delete_saved_filter',
  description: "Deletes a saved filter. Members may delete their own, project admins anyone's.",
  access: WRITE,
  route: { method: 'DELETE', path: '/api/v1/saved-filters/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

const noiseFilter = z.object({ name: z.string(), filter: z.string(), enabled: z.boolean() });
export type NoiseFilter = z.output<typeof noiseFilter>;

const noiseSettings = z.object({
  filters: z.array(noiseFilter),
  suggestions: z.array(noiseFilter.omit({ enabled: true })).describe('Ready to add; they hide nothing until then'),
});

export const getNoiseFilters = defineOperation({
  name: 'get_noise_filters',
  description: "The project's noise filters.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/noise-filters' },
  input: z.strictObject({}),
  output: noiseSettings,
});

export const setNoiseFilters = defineOperation({
  name: 'set_noise_filters',
  description:
    "Replace the project's noise filters, which hide what they match (analytics, say) from everyone's request lists unless includeNoise is set. Omit `filters` to read them, with suggestions.",
  access: { by: 'project', role: 'admin', scope: 'manage' },
  route: { method: 'PUT', path: '/api/v1/noise-filters' },
  tool: { title: 'Set noise filters', effect: 'destroys' },
  input: z.strictObject({
    filters: z
      .array(
        z.strictObject({
          name,
          filter: filter.describe('As in search_requests'),
          enabled: z.boolean().optional().describe('Default true'),
        }),
      )
      .max(20)
      .optional()
      .describe('The whole list; [] removes all'),
    expected: expectedArgument,
  }),
  output: noiseSettings,
});

export const filtersArea: Area = {
  name: 'filters',
  operations: [listSavedFilters, saveFilter, deleteSavedFilter, getNoiseFilters, setNoiseFilters],
};
