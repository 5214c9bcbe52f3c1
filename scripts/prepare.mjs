import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, root } from './run.mjs';

const { env } = process;

// pnpm runs this hook after each install. Do nothing then, because the build itself starts with an install.
if (env.npm_config_user_agent?.startsWith('pnpm/') && env.npm_command !== 'pack') process.exit(0);

// npm prepares a git URL by installing a temporary clone. With -g, that install links the clone into the global folder,
// and the link breaks when the clone is deleted.
const gitUrl = env._PACOTE_NO_PREPARE_?.split('\n').at(-1);
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
if (gitUrl && isGlobal && env.npm_config_install_links !== 'true') {
  console.error(`npm would leave a broken link. Run this instead:\n\n  npm install -g --install-links ${gitUrl}\n`);
  process.exit(1);
}

// Start clean, so that the package does not include chunks from earlier builds.
rmSync(join(root, 'dist'), { recursive: true, force: true });
build();
