name: deckcheck
description: Check a repository's Pokémon TCG decklists, with current cards.

inputs:
  paths:
    description: Files and folders, one a line. Without it, the paths in deckcheck.yaml, or else every list.
    default: ""
  format:
    description: A built-in format or a YAML file. Outranks deckcheck.yaml and the lists' comments.
    default: ""
  date:
    description: The day to judge on, as YYYY-MM-DD. Outranks deckcheck.yaml and the lists' comments.
    default: ""
  strict:
    description: Fail on any warning.
    default: "false"
  allow-unverified:
    description: Pass a deck that could not be verified.
    default: "false"
  update:
    description: Download the current cards first.
    default: "true"
  working-directory:
    description: Where to look for deckcheck.yaml, and what `paths` are relative to.
    default: .

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false

    - id: install
      name: Install deckcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: bash "$GITHUB_ACTION_PATH/install.sh"

    - id: restore
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/deckcheck-cards
        key: deckcheck-cards-${{ steps.install.outputs.day }}
        restore-keys: deckcheck-cards-

    - id: validate
      name: Check the decks
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        DECKCHECK: ${{ steps.install.outputs.command }}
        DECKCHECK_HOME: ${{ runner.temp }}/deckcheck-cards
        CARDS_ARE_FRESH: ${{ steps.restore.outputs.cache-hit }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha || github.event.before }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_DATE: ${{ inputs.date }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_ALLOW_UNVERIFIED: ${{ inputs.allow-unverified }}
        INPUT_UPDATE: ${{ inputs.update }}
      run: bash "$GITHUB_ACTION_PATH/validate.sh"

    # A separate step, so that a failing deck does not cost the next run a download.
    - if: ${{ !cancelled() && steps.validate.outputs.updated == 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/deckcheck-cards
        key: deckcheck-cards-${{ steps.install.outputs.day }}
