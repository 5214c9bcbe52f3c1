// Adds the refusals that follow a failed sign-in to that sign-in's finding.

import { isPersonal } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { headerCredentials, isRefused } from '../../models/sign-in/credentials.ts';
import type { Desk } from '../rule.ts';
import type { Problem } from './oauth-flow.ts';

export class Aftermath {
  #failure: Call | undefined;

  constructor(private readonly desk: Desk) {}

  see(call: Call, problem: Problem | undefined): void {
    if (problem) this.#failure = call;
    const failure = this.#failure;
    if (problem || !failure || !isRefused(call) || headerCredentials(call).some(isPersonal)) return;
    if (this.desk.history.session.grantedAt > failure.start) return;
    this.desk.report(`after ${failure.index}`, [call.index], () => ({
      effectOf: [failure.index],
      isFallback: true,
      judge: () => undefined,
    }));
  }
}
