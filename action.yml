name: serialvet
description: Find the fields that an encoder rejects or silently loses. Go must be on PATH.
inputs:
  args:
    description: Flags and packages, separated by spaces.
    default: ./...
  working-directory:
    description: The folder of the module or workspace.
    default: .
  sarif-file:
    description: If set, findings go to this file for code scanning, and do not fail the step.
    default: ""
  only-new:
    description: If true, a pull request is checked only for the findings that it adds. The checkout needs its history.
    default: "false"
runs:
  using: composite
  steps:
    - name: Build serialvet
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: |
        # It must be built with the Go that the module uses or a newer one, and for this machine.
        in_use=$(go env GOVERSION)
        GOTOOLCHAIN="${in_use%%[ -]*}+auto" GOWORK=off GOFLAGS='' GOOS='' GOARCH='' \
          go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -trimpath -o "$RUNNER_TEMP/serialvet-bin/" ./cmd/serialvet
    - name: Run serialvet
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        ONLY_NEW: ${{ inputs.only-new }}
      run: |
        read -ra args <<<"${ARGS//$'\n'/ }"
        if [[ $ONLY_NEW == true && $GITHUB_BASE_REF ]]; then
          args+=(-since "origin/$GITHUB_BASE_REF")
        fi
        if [[ $SARIF_FILE ]]; then
          "$RUNNER_TEMP/serialvet-bin/serialvet" -format sarif "${args[@]}" >"$SARIF_FILE" || [[ $? == 1 ]]
        else
          "$RUNNER_TEMP/serialvet-bin/serialvet" -format github "${args[@]}"
        fi
