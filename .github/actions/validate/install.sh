#!/usr/bin/env bash
# Installs from the action's own checkout, so that its ref fixes the version.
set -euo pipefail

venv="$RUNNER_TEMP/deckcheck-venv"
"$PYTHON" -m venv "$venv"
bin="$venv/bin"
[[ -d $bin ]] || bin="$venv/Scripts"
"$bin/python" -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH/../../.."

echo "command=$bin/deckcheck" >>"$GITHUB_OUTPUT"
echo "day=$(date -u +%F)" >>"$GITHUB_OUTPUT"
