name: Refresh the bundled cards

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

jobs:
  refresh:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --editable .
      - run: python .tools/refresh_cards.py >"$RUNNER_TEMP/summary.md"
      - name: Open a pull request if the table has changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git diff --quiet && exit 0
          git switch --force-create refresh-cards
          git -c user.name="github-actions[bot]" \
            -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --all --message "Refresh the bundled cards"
          git push --force origin refresh-cards
          if [[ -z $(gh pr list --head refresh-cards --json number --jq '.[].number') ]]; then
            gh pr create --title "Refresh the bundled cards" --body-file "$RUNNER_TEMP/summary.md"
          else
            gh pr edit refresh-cards --body-file "$RUNNER_TEMP/summary.md"
          fi
