import type { JsonObject } from '../base/json.ts';
import { har, load } from '../testing.ts';
import { overviewOf } from './overview.ts';
import { Profile } from './profile.ts';

export async function profileOf(entries: JsonObject[], profile: Profile = new Profile()): Promise<Profile> {
  for (const row of (await load(har(entries))).rows) profile.add(overviewOf(row))?.(row);
  return profile;
}

export async function profilesOf(base: JsonObject[], head: JsonObject[]): Promise<Record<'base' | 'head', Profile>> {
  return { base: await profileOf(base), head: await profileOf(head) };
}
