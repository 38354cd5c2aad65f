name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./run package release
      - name: Try the archive with the build environment gone
        run: |
          mv .env .env.away
          mkdir "$RUNNER_TEMP/a café"
          tar --extract --file release/*.tar.gz --directory "$RUNNER_TEMP/a café" --strip-components 1
          cd "$RUNNER_TEMP/a café"
          env -i ./romp new game --template third-person
          env -i ./romp play game --headless --seconds 1 --screenshot game.png
      - name: Attach it to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/*.tar.gz --clobber
