// Finds the repository, branch and commit of a check, from the CI service's variables or from git.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { objectOf, parseJson, textOf } from '@harken/analyzer';

export interface RunOptions {
  readonly repository?: string;
  readonly branch?: string;
  readonly commit?: string;
  readonly runUrl?: string;
}

export interface Run extends RunOptions {
  readonly defaultBranch: string;
  readonly actor?: string;
}

interface Found extends Partial<Run> {
  /** Set for a pull request or a tag. Either can have the same name as the default branch without being that branch. */
  readonly aside?: 'pull' | 'tag';
}

async function fromGitHub(env: NodeJS.ProcessEnv): Promise<Found> {
  const event = objectOf(parseJson(await readFile(env.GITHUB_EVENT_PATH ?? '', 'utf8').catch(() => '')));
  // A workflow that is triggered by a comment or by another workflow reports the default branch, whatever it tests. So
  // look at the triggering event.
  const earlier = objectOf(event.workflow_run);
  const isPull =
    env.GITHUB_HEAD_REF || objectOf(event.issue).pull_request || textOf(earlier.event).startsWith('pull_request');
  return {
    repository: env.GITHUB_REPOSITORY,
    branch: env.GITHUB_HEAD_REF || textOf(earlier.head_branch) || env.GITHUB_REF_NAME,
    aside: isPull ? 'pull' : env.GITHUB_REF_TYPE === 'tag' ? 'tag' : undefined,
    // On a pull request, GITHUB_SHA is a temporary merge commit, so use the head commit.
    commit: textOf(objectOf(objectOf(event.pull_request).head).sha) || textOf(earlier.head_sha) || env.GITHUB_SHA,
    runUrl:
      env.GITHUB_SERVER_URL && `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
    defaultBranch: textOf(objectOf(event.repository).default_branch),
    actor: env.GITHUB_TRIGGERING_ACTOR || env.GITHUB_ACTOR,
  };
}

function fromGitLab(env: NodeJS.ProcessEnv): Found {
  return {
    repository: env.CI_MERGE_REQUEST_PROJECT_PATH || env.CI_PROJECT_PATH,
    branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_REF_NAME || env.CI_COMMIT_BRANCH,
    aside: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME ? 'pull' : env.CI_COMMIT_TAG ? 'tag' : undefined,
    commit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA,
    runUrl: env.CI_JOB_URL || env.CI_PIPELINE_URL,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    actor: env.GITLAB_USER_LOGIN,
  };
}

async function fromGit(): Promise<Found> {
  const git = (...args: string[]): Promise<string> =>
    promisify(execFile)('git', args).then(
      ({ stdout }) => stdout.trim(),
      () => '',
    );
  const remote = await git('remote', 'get-url', 'origin');
  return {
    // Keep only the path, which is how CI services name a repository. The rest of a remote's URL can contain a token.
    repository: remote.replace(/^\w+:\/\/[^/]*\/|^[^/]*:|(?:\.git)?\/?$/g, ''),
    branch: await git('symbolic-ref', '--short', 'HEAD'),
    commit: await git('rev-parse', '--verify', 'HEAD'),
    defaultBranch: (await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')).replace(/^origin\//, ''),
  };
}

export async function describeRun(given: RunOptions, configuredBranch: string | undefined): Promise<Run> {
  const { env } = process;
  const found = env.GITHUB_ACTIONS ? await fromGitHub(env) : env.GITLAB_CI ? fromGitLab(env) : await fromGit();
  const defaultBranch = configuredBranch ?? (found.defaultBranch || 'main');
  // Check every name that could be the default branch, because a pull request's own configuration may name a different
  // one than other runs use.
  const isNamesake = [defaultBranch, found.defaultBranch, 'main'].includes(found.branch);
  const branch = found.aside && found.branch && isNamesake ? `${found.aside}/${found.branch}` : found.branch;
  return {
    repository: (given.repository ?? found.repository)?.slice(0, 200),
    branch: (given.branch ?? branch)?.slice(0, 200) || undefined,
    commit: (given.commit ?? found.commit) || undefined,
    runUrl: (given.runUrl ?? found.runUrl) || undefined,
    actor: found.actor?.slice(0, 100),
    defaultBranch,
  };
}
