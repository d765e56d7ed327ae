name: agcheck
description: Block face and voice match thresholds that the evidence does not support, as AG-676 requires.
branding: {icon: shield, color: blue}

inputs:
  command:
    description: check (which finds a pull request's base itself), audit, gate or validate.
    default: check
  root:
    description: The folder that holds policies/.
    default: .
  arguments:
    description: Further arguments, one on each line, such as --output=sarif=agcheck.sarif.
    default: ""
  python-version:
    description: The Python that runs agcheck. It must be able to parse any Python file that a threshold binds.
    default: "3.13"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    # -I keeps a venv.py or pip.py in the repository from being run in place of the real one.
    - name: Install agcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/agcheck"
        "$RUNNER_TEMP/agcheck/bin/pip" install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - name: Run agcheck
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
        ROOT: ${{ inputs.root }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        case "$COMMAND" in
          check | audit | gate | validate) ;;
          *) echo "::error title=agcheck::the input 'command' must be check, audit, gate or validate"; exit 2 ;;
        esac
        arguments=("$COMMAND" "--root=${ROOT:-.}")
        while read -r line; do
          line=${line%$'\r'}
          if [ -n "$line" ]; then arguments+=("$line"); fi
        done <<< "$ARGUMENTS"
        "$RUNNER_TEMP/agcheck/bin/agcheck" "${arguments[@]}"
