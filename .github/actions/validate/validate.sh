#!/usr/bin/env bash
# Inputs arrive through the environment and are never evaluated.
set -euo pipefail

deckcheck=${DECKCHECK:-deckcheck}

# is_on NAME VALUE
is_on() {
  case $2 in
    true) return 0 ;;
    false) return 1 ;;
    *) echo "::error title=deckcheck::the input $1 must be true or false" && exit 2 ;;
  esac
}

# In this folder or one above it, where deckcheck looks.
has_a_config() (
  until [[ -f deckcheck.yaml || -f deckcheck.yml ]]; do
    [[ $PWD != / ]] && cd .. || return 1
  done
)

arguments=()
[[ -z ${INPUT_FORMAT:-} ]] || arguments+=("--format=$INPUT_FORMAT")
[[ -z ${INPUT_DATE:-} ]] || arguments+=("--date=$INPUT_DATE")
is_on update "${INPUT_UPDATE:-true}" || arguments+=(--no-update)
setting=("${arguments[@]}")
if is_on strict "${INPUT_STRICT:-false}"; then arguments+=(--strict); fi
if is_on allow-unverified "${INPUT_ALLOW_UNVERIFIED:-false}"; then
  arguments+=(--allow-unverified)
else
  arguments+=(--require-verified)
fi
paths=(--)
while IFS= read -r path; do
  path=${path%$'\r'}
  [[ -z $path ]] || paths+=("$path")
done <<<"${INPUT_PATHS:-}"
if ((${#paths[@]} == 1)) && ! has_a_config; then paths+=(.); fi
arguments+=("${paths[@]}")

if ! "$deckcheck" db info >/dev/null 2>&1; then
  echo "::warning title=deckcheck::The cached cards cannot be read and were dropped."
  rm -f "${DECKCHECK_HOME:?}/cards.tsv"
  CARDS_ARE_FRESH=false
fi
if is_on update "${INPUT_UPDATE:-true}" && [[ ${CARDS_ARE_FRESH:-} != true ]]; then
  if "$deckcheck" db update; then
    echo "updated=true" >>"$GITHUB_OUTPUT"
  else
    echo "::warning title=deckcheck::The cards could not be updated; using the ones at hand."
  fi
fi

status=0
"$deckcheck" validate --output-format github "${arguments[@]}" || status=$?
"$deckcheck" validate --output-format markdown "${arguments[@]}" \
  >>"$GITHUB_STEP_SUMMARY" 2>/dev/null || true
# A new branch has no commit before it, and a shallow checkout lacks the one that there is.
base=${BASE_COMMIT:-}
if [[ $base =~ ^[0-9a-f]+$ && ! $base =~ ^0+$ ]]; then
  git cat-file -e "$base" 2>/dev/null || git fetch --quiet --depth=1 origin "$base" || true
  "$deckcheck" diff --git "$base" --output-format markdown "${setting[@]}" "${paths[@]}" \
    >>"$GITHUB_STEP_SUMMARY" || true
fi
if ((status == 2)); then
  echo "::error title=deckcheck::Not everything could be checked; the log says why."
  echo "deckcheck could not check everything; the log says why." >>"$GITHUB_STEP_SUMMARY"
fi
exit "$status"
