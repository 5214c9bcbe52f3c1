// The lanes for work that runs on the main thread. Each worker has its own lane in `WorkerRunner`.
import { POOL_SIZE } from '../database/open.ts';
import { Lane } from './lane.ts';

const MIB = 2 ** 20;
const SCANS = POOL_SIZE / 2;
/** Reads never take the last two connections of their pool, which are left for writes and single statements. */
const LOOKUPS = POOL_SIZE - SCANS - 2;

export interface Lanes {
  /** Database connections for reads whose time grows with the capture, such as searches. */
  readonly scans: Lane;
  /** Database connections for quick reads, so that these never wait behind a scan. */
  readonly lookups: Lane;
  /** The bytes of the large bodies that are being read. Parsed JSON takes about ten times as much memory. */
  readonly bodyBytes: Lane;
  /** The project of each upload that is arriving, waiting or being stored. */
  readonly uploads: number[];
}

export function createLanes(): Lanes {
  return {
    uploads: [],
    scans: new Lane({ width: SCANS, share: SCANS / 2, jobs: 'searches' }),
    lookups: new Lane({ width: LOOKUPS, share: LOOKUPS - 1 }),
    bodyBytes: new Lane({ width: 24 * MIB, jobs: 'reads of large bodies' }),
  };
}
