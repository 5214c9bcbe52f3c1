// Adds the refusals that follow a failed sign-in to that sign-in's finding.

import { isPersonal } from '../http/credentials.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { headerCredentials, isRefused } from '../models/sign-in/credentials.ts';
import type { Problem } from './oauth-flow.ts';
import type { RuleContext } from './rule.ts';

export class LaterRefusals {
  #failure: DiagnosisEntry | undefined;

  constructor(private readonly context: RuleContext) {}

  see(entry: DiagnosisEntry, problem: Problem | undefined): void {
    if (problem) this.#failure = entry;
    const failure = this.#failure;
    if (problem || !failure || !isRefused(entry) || headerCredentials(entry).some(isPersonal)) return;
    if (this.context.history.session.grantedAt > failure.start) return;
    this.context.report(`after ${failure.index}`, [entry.index], () => ({
      effectOf: [failure.index],
      isFallback: true,
      judge: () => undefined,
    }));
  }
}
