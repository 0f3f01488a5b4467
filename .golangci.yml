version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - gocyclo
    - lll
    - misspell
    - modernize
    - nilerr
    - rowserrcheck
    - thelper
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocyclo:
      min-complexity: 20
    lll:
      line-length: 140
      tab-width: 4
    thelper:
      tb:
        name: false
    # Imports point one way: cmd → bot → commands → storage and rules.
    # Who may import a game or a command is tested in commands/all, from the whole graph.
    depguard:
      rules:
        discord:
          files: ["$all", "!**/bot/**"]
          deny:
            - { pkg: github.com/bwmarrin/discordgo, desc: only bot knows Discord }
        sql:
          files: ["$all", "!**/storage/**"]
          deny:
            - { pkg: database/sql, desc: only storage knows SQL }
            - { pkg: github.com/mattn/go-sqlite3, desc: only storage knows SQL }
        bot:
          files: ["**/bot/*.go", "!$test"]
          deny:
            - { pkg: lawspeaker/storage, desc: bot goes through commands }
        commands:
          files: ["**/commands/**", "!$test", "!**/commands/commandtest/**"]
          deny:
            - { pkg: lawspeaker/bot, desc: commands are free of Discord }
        dispatcher:
          files: ["**/commands/*.go"]
          list-mode: lax
          allow: [lawspeaker/commands/markup, lawspeaker/commands/internal/records]
          deny:
            - { pkg: lawspeaker/commands/, desc: commands/all lists the commands }
        storage:
          files: ["**/storage/**"]
          deny:
            - { pkg: lawspeaker/bot, desc: imports point one way }
            - { pkg: lawspeaker/commands, desc: imports point one way }
        rules:
          files: ["**/rules/**", "!$test"]
          deny:
            - { pkg: lawspeaker/bot, desc: imports point one way }
            - { pkg: lawspeaker/commands, desc: imports point one way }
            - { pkg: lawspeaker/storage, desc: imports point one way }
            - { pkg: os, desc: rules do no I/O }
            - { pkg: net, desc: rules do no I/O }
    forbidigo:
      forbid:
        - { pattern: ^time\.(Now|Since|Until)$, msg: rules and commands are given the time }
        - { pattern: ^rand\.(N|Int.*|Uint.*|Float.*|Perm|Shuffle)$, msg: rules and commands are given their dice }
  exclusions:
    rules:
      - linters: [forbidigo]
        path: ^(bench|bot|cmd|commands/console|commands/commandtest)/

formatters:
  enable: [gofmt]
