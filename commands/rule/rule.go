// Package rule is /rule and /campaign homebrew.
package rule

import "lawspeaker/commands"

// Families are the package's commands.
var Families []*commands.Family
