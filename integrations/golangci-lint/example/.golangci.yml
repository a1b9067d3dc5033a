version: "2"

linters:
  enable:
    - serialvet
  settings:
    custom:
      serialvet:
        type: module
        description: Report fields that an encoder rejects or silently drops.
        # The flags of serialvet, with their defaults.
        settings:
          loses: true
          strict: false
          enable: []
          disable: []
          logs: ""
          sink: []
          fork: []

issues:
  # By default another linter's issue on the line hides serialvet's, and so do three others with its text.
  uniq-by-line: false
  max-same-issues: 0
  max-issues-per-linter: 0
