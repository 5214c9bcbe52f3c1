export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export const CONFIDENCES = ['high', 'medium', 'low'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** A rule's conclusion about a group of entries. */
export interface Verdict {
  readonly severity: Severity;
  readonly confidence: Confidence;
  readonly title: string;
  readonly explanation: string;
  readonly fix: string;
  /** The approximate milliseconds that the fix would save. Findings about speed are ranked by it. */
  readonly saving?: number;
}

/** A problem that a rule found, with its cause, its fix and the entries that show it. */
export interface Finding extends Verdict {
  readonly rule: string;
  /**
   * The indexes of the entries involved: the first affected entry, then the evidence for the cause, then the other
   * affected entries.
   */
  readonly entries: number[];
  /** Marks a finding that explains a harmless failure. It is shown only to someone who asks about that entry. */
  readonly quiet?: true;
}

export interface Diagnosis {
  /** The findings, with the most likely root cause first. */
  readonly findings: Finding[];
  /** Notes on what the diagnosis could not see or had to leave out. */
  readonly notes: string[];
}
