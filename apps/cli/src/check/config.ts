import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseFilter } from '@harken/analyzer';
import { type CheckConfig, checkConfig } from '@harken/contract';
import { decodeBuffer } from 'encoding-sniffer';
import { z } from 'zod';
import { unreadable } from '../input-files.ts';
import { messageOf, printable } from '../terminal.ts';

const USUAL_FILE = 'harken.config.json';

function parseConfig(bytes: Buffer): CheckConfig {
  const parsed = checkConfig.safeParse(JSON.parse(decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' })));
  if (!parsed.success)
    throw new Error(
      parsed.error.issues
        .map(({ path, message }) => [z.core.toDotPath(path), message].filter(Boolean).join(': '))
        .join('; '),
    );
  for (const { filter = '' } of parsed.data.budgets ?? []) parseFilter(filter);
  return parsed.data;
}

/**
 * Reads and validates the configuration file, so that a mistake in it stops the command before anything is uploaded.
 */
export async function readConfig(given: string | undefined): Promise<CheckConfig> {
  if (given === undefined && !existsSync(USUAL_FILE)) return {};
  const file = given ?? USUAL_FILE;
  try {
    return parseConfig(await readFile(file).catch((error: unknown) => Promise.reject(new Error(unreadable(error)))));
  } catch (error) {
    throw new Error(
      printable(`${file}: ${error instanceof SyntaxError ? 'It is not valid JSON. ' : ''}${messageOf(error)}`),
    );
  }
}
