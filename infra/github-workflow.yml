# Copy to .github/workflows/harken.yml. It needs the variable HARKEN_URL, and the secret HARKEN_TOKEN with the scopes
# read and write. A fork's pull request gets neither, so its traffic is not checked. To hold it to the budgets, write
# Harken's address below in place of the variable.
name: Harken

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22

      # Your own tests. Their traces hold live credentials, so do not keep test-results as an artifact.
      - run: npm ci
      - run: npx playwright install --with-deps chromium
      - run: npx playwright test --trace on

      - name: Explain failed tests, and check the traffic
        if: ${{ !cancelled() }}
        env:
          HARKEN_URL: ${{ vars.HARKEN_URL }}
          HARKEN_TOKEN: ${{ secrets.HARKEN_TOKEN }}
          IS_FORK: ${{ github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository }}
        run: |
          if [ -z "$HARKEN_URL" ] && [ "$IS_FORK" = true ]; then
            echo "::notice::The traffic was not checked, because a pull request from a fork does not get HARKEN_URL."
            exit 0
          fi
          : "${HARKEN_URL:?Set this variable to the address of Harken.}"
          curl --fail --silent --show-error --retry 5 --output-dir "$RUNNER_TEMP" --remote-name-all \
            "$HARKEN_URL/cli/harken.mjs" "$HARKEN_URL/cli/harken.mjs.sha256"
          (cd "$RUNNER_TEMP" && sha256sum --check harken.mjs.sha256)
          status=0
          if [ -n "$HARKEN_TOKEN" ]; then node "$RUNNER_TEMP/harken.mjs" push test-results --name e2e || status=$?; fi
          node "$RUNNER_TEMP/harken.mjs" check test-results --name e2e || status=$?
          exit "$status"
