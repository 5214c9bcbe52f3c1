# Add to .gitlab-ci.yml. It needs the variables HARKEN_URL and, masked, HARKEN_TOKEN with the scopes read and write.
# A pipeline without the token is held to the budgets alone. A fork's pipeline has neither variable, so its traffic is
# not checked.
harken:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    # Your own tests. Their traces hold live credentials, so do not keep test-results as an artifact.
    - npm ci
    - npx playwright install --with-deps chromium
    # GitLab stops at the first command that fails. So a failure is kept in `status`, and fails the job at the end.
    - status=0
    - npx playwright test --trace on || status=$?

    - |
      if [ -z "$HARKEN_URL" ] && [ "$CI_MERGE_REQUEST_SOURCE_PROJECT_ID" != "$CI_MERGE_REQUEST_PROJECT_ID" ]; then
        echo "The traffic was not checked, because a merge request from a fork does not get HARKEN_URL."
        exit "$status"
      fi
      : "${HARKEN_URL:?Set this variable to the address of Harken.}"
    - curl --fail --silent --show-error --retry 5 --remote-name-all "$HARKEN_URL/cli/harken.mjs" "$HARKEN_URL/cli/harken.mjs.sha256"
    - sha256sum --check harken.mjs.sha256
    - if [ -n "$HARKEN_TOKEN" ]; then node harken.mjs push test-results --name e2e || status=$?; fi
    - node harken.mjs check test-results --name e2e --junit harken.xml || status=$?
    - exit "$status"
  artifacts:
    when: always
    reports:
      junit: harken.xml
