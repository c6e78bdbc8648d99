version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      mode: restricted # comments only: the strings are often Spanish
    staticcheck:
      # Front ends dot-import the IR builder, so that a routine reads like the rule it states.
      dot-import-whitelist: [pag/engine/ir]
    revive:
      enable-default-rules: true
      rules:
        - name: dot-imports
          arguments: [{allowedPackages: [pag/engine/ir]}]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
