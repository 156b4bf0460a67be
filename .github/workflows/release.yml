# Points the major tag that users follow, such as v1, at a release.
# To roll back, run it by hand with an earlier release's tag.
name: Release

on:
  release:
    types: [released]
  workflow_dispatch:
    inputs:
      tag:
        description: The release to point at, such as v1.2.3
        required: true

permissions:
  contents: write

concurrency: release

jobs:
  move-major-tag:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    env:
      TAG: ${{ inputs.tag || github.event.release.tag_name }}
    steps:
      - name: Check the tag's form
        run: |
          if [[ ! $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The tag must look like v1.2.3."
            exit 1
          fi
      - uses: actions/checkout@v5
        with:
          ref: refs/tags/${{ env.TAG }}
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that dist matches the source
        run: |
          npm ci --ignore-scripts
          node scripts/build.js "$RUNNER_TEMP/dist"
          diff --recursive --brief dist "$RUNNER_TEMP/dist"
      - name: Move the tag
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
