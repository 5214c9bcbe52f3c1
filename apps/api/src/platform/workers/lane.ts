// Shares something scarce, such as threads or database connections, between projects and between their members.
import { ApiError } from '../api-error.ts';

/** Whom a job is for. Background work has no `member`, and is never refused. */
export interface Requester {
  readonly projectKey: number;
  /** The id of a token or a person. */
  readonly member?: string;
}

export interface LaneLimits {
  /** How many jobs run at once, or their total cost if jobs have one. */
  readonly width: number;
  /** How much of the width one project may use. The default is all of it. */
  readonly share?: number;
  /** Names the jobs in a refusal, such as "searches". Without this, no job is refused. */
  readonly jobs?: string;
}

export interface JobOptions {
  readonly requester?: Requester;
  readonly cost?: number;
  /** Aborting this takes a waiting job out of the queue. */
  readonly signal?: AbortSignal;
}

interface Job extends Partial<Requester> {
  readonly cost: number;
}

/** This many jobs of one member, and of one project, wait for as long as it takes. */
const [MEMBER_QUEUE, PROJECT_QUEUE] = [8, 64];
/** A job beyond those is refused unless it starts within this time. So a burst of quick calls is still served. */
const GRACE_MS = 2000;
const RETRY_SECONDS = 5;

const isOfProject = (job: Job, other: Job): boolean => job.projectKey === other.projectKey;
const isOfMember = (job: Job, other: Job): boolean => isOfProject(job, other) && job.member === other.member;

function tooMany(jobs: string): ApiError {
  const message = `This project already has many ${jobs} waiting. Send fewer at once, and try again in ${RETRY_SECONDS} seconds.`;
  return new ApiError(429, 'busy', message, { retryAfter: RETRY_SECONDS });
}

/** A free place goes to the project that is using the least, then to its member who is, and then to the oldest job. */
export class Lane {
  readonly #waiting = new Map<Job, () => void>();
  readonly #running = new Set<Job>();

  constructor(private readonly limits: LaneLimits) {}

  get queueSize(): number {
    return this.#waiting.size;
  }

  async run<Result>(work: () => Promise<Result>, { requester, cost = 1, signal }: JobOptions = {}): Promise<Result> {
    signal?.throwIfAborted();
    const { width, share = width } = this.limits;
    const job = { ...requester, cost: Math.min(cost, share) };
    await this.#turn(job, signal);
    try {
      return await work();
    } finally {
      this.#running.delete(job);
      this.#startWaiting(job);
    }
  }

  #used(counts: (running: Job) => boolean): number {
    let cost = 0;
    for (const job of this.#running) if (counts(job)) cost += job.cost;
    return cost;
  }

  /** `ended` still counts as running when the next job is chosen, so that those who wait take turns. */
  #next(ended: Job | undefined): Job | undefined {
    const { width, share = width } = this.limits;
    const room = width - this.#used(() => true);
    if (room <= 0) return undefined;
    let best: { job: Job; rank: number } | undefined;
    for (const job of this.#waiting.keys()) {
      const ofProject = this.#used((other) => isOfProject(job, other));
      if (ofProject >= share) continue;
      const ofMember = this.#used((other) => isOfMember(job, other));
      const projectRank = ofProject + (ended && isOfProject(job, ended) ? 0.5 : 0);
      const memberRank = ofMember + (ended && isOfMember(job, ended) ? 0.5 : 0);
      const rank = projectRank * 4 * width + memberRank;
      if (!best || rank < best.rank) best = { job, rank };
    }
    // If the best job does not fit yet, nothing overtakes it, or a costly job could wait forever.
    return best && best.job.cost <= room ? best.job : undefined;
  }

  #startWaiting(ended?: Job): void {
    for (let job = this.#next(ended); job; job = this.#next(ended)) {
      this.#running.add(job);
      this.#waiting.get(job)?.();
    }
  }

  #isBeyondQueue(job: Job): boolean {
    const ofProject = [...this.#waiting.keys()].filter((other) => isOfProject(job, other));
    return (
      ofProject.length > PROJECT_QUEUE || ofProject.filter((other) => isOfMember(job, other)).length > MEMBER_QUEUE
    );
  }

  #turn(job: Job, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const stopWaiting = (): void => {
        this.#waiting.delete(job);
        clearTimeout(timer);
        signal?.removeEventListener('abort', onAbort);
      };
      const leave = (reason: unknown): void => {
        stopWaiting();
        reject(reason);
        this.#startWaiting();
      };
      const onAbort = (): void => leave(signal?.reason);
      signal?.addEventListener('abort', onAbort, { once: true });
      this.#waiting.set(job, () => {
        stopWaiting();
        resolve();
      });
      this.#startWaiting();
      const { jobs } = this.limits;
      if (jobs && job.member && this.#waiting.has(job) && this.#isBeyondQueue(job))
        timer = setTimeout(() => leave(tooMany(jobs)), GRACE_MS);
    });
  }
}
