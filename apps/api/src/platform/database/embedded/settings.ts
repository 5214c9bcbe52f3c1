import { programPath } from './binaries.ts';
import type { Installation } from './cluster.ts';
import { runProgram } from './program.ts';

/** These settings suit uploads, which COPY hundreds of megabytes in one transaction. `disk.ts` sets `max_wal_size`. */
const BULK_LOADING = {
  shared_buffers: '256MB',
  wal_buffers: '16MB',
  work_mem: '32MB',
  // JIT compilation takes longer than any of our queries takes to run.
  jit: 'off',
  // Avoid /dev/shm. Containers limit it to 64 MB, which one parallel query can fill.
  ...(process.platform === 'linux' && { dynamic_shared_memory_type: 'sysv' }),
};

/**
 * Keeps errors and statements out of the server's log, because they can quote stored values. An error reaches only the
 * client that caused it.
 */
const QUIET_LOG = {
  log_min_messages: 'log',
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
  log_statement: 'none',
  log_min_duration_statement: '-1',
  log_parameter_max_length: '0',
  log_parameter_max_length_on_error: '0',
  log_checkpoints: 'off',
  logging_collector: 'off',
};

export async function serverSettings(installation: Installation): Promise<Record<string, string>> {
  return {
    ...BULK_LOADING,
    ...QUIET_LOG,
    timezone: 'UTC',
    default_toast_compression: (await hasLz4(installation)) ? 'lz4' : 'pglz',
  };
}

async function hasLz4({ cluster, binaries, account }: Installation): Promise<boolean> {
  const args = ['-C', 'default_toast_compression', '-D', cluster, '-c', 'default_toast_compression=lz4'];
  return (await runProgram(programPath(binaries.folder, 'postgres'), args, account)).ok;
}
