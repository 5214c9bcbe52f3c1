import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.mjs';

/** Collects the licence notices of every package in a bundle, because their licences require us to include them. */
export function licenseNotices(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].map((folder) => notice(join(root, folder)));
  return `# Licences of the packages in this bundle\n\n${notices.sort((a, b) => a.localeCompare(b, 'en')).join('\n\n')}\n`;
}

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[sc]e|copying|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8').trim());
  return [`## ${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}
