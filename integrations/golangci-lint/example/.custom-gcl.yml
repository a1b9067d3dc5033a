# "golangci-lint custom" reads this file and builds ./custom-gcl.
# Both paths lead into your clone of serialvet.
version: v2.15.0
plugins:
  - module: github.com/serialvet/serialvet/integrations/golangci-lint
    import: github.com/serialvet/serialvet/integrations/golangci-lint/plugin
    path: ../serialvet/integrations/golangci-lint
  # The plugin's own replace line does not count in another module's build.
  - module: github.com/serialvet/serialvet
    import: github.com/serialvet/serialvet/analyzer
    path: ../serialvet
