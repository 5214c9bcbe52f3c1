# Add to .gitlab-ci.yml. It needs the variables HARKEN_URL and, masked, HARKEN_TOKEN with the scopes read and write.
# A pipeline without the token is held to the budgets alone.
harken:
  image: node:22
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    # Your own tests, which write HAR files into hars/. Those hold live credentials, so they are no artifacts.
    - npm ci
    - npx playwright install --with-deps chromium
    - npx playwright test

    - curl --fail --silent --show-error --retry 5 --remote-name-all "$HARKEN_URL/cli/harken.mjs" "$HARKEN_URL/cli/harken.mjs.sha256"
    - sha256sum --check harken.mjs.sha256
    - node harken.mjs check hars --name e2e --junit harken.xml
  artifacts:
    when: always
    reports:
      junit: harken.xml
