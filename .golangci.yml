version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^math\.(Exp|Exp2|Expm1|Pow|Log.*|Hypot|Cbrt|A?(Sin|Cos|Tan|sin|cos|tan)h?|Sincos|Atan2|FMA)$
          msg: its last bit differs between processors, and state must not
        - pattern: ^time\.(Now|Since|Until|Sleep)$
          msg: the simulation reads no clock; take the time as an argument
        - pattern: ^strconv\.(Parse|Format|Append)Float$
          msg: "decimals: use package number"
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [forbidigo]
        path-except: ^sim/
        text: last bit|reads no clock
      - linters: [forbidigo]
        path: ^sim/number/|_test\.go$
        text: decimals
      - linters: [forbidigo]
        # Drawing code, as sim/internal/samebits defines it.
        path: _draw\.go$|^sim/internal/scenes/([^/]+/draw\.go$|art/)|^sim/(display|picture)/|_test\.go$
        text: last bit|reads no clock
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [ticklab]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
