package recap

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
)

const timeLayout = "2 Jan 2006 15:04 UTC"

var (
	// inline is what Markdown acts on anywhere, with what would make a bare address a link.
	inline = regexp.MustCompile(`[\\*_~` + "`" + `|\[\]<>&#$@]|:/|(?i:www)\.`)
	// leading is what it acts on at the start of a line.
	leading = regexp.MustCompile(`^(\d*)([-+=.)])`)
)

// escape makes text show as it was typed.
func escape(text string) string {
	return inline.ReplaceAllStringFunc(text, func(found string) string { return found[:len(found)-1] + `\` + found[len(found)-1:] })
}

// A page is Markdown being written.
type page struct {
	bytes.Buffer
	// players name users, whose ids mean nothing outside Discord.
	players map[string]string
}

func (r recap) markdown(c *commands.Context, s summary) []byte {
	p := &page{players: playersOf(c)}
	p.line("# ", fmt.Sprintf("%s, session %d", c.Campaign.Name, r.session.Number))
	p.line("\n", r.headline())
	for _, paragraph := range prose.Given(strings.Split(s.Story, "\n")...) {
		p.line("\n", paragraph)
	}
	for _, each := range s.sections() {
		p.WriteString("\n## " + each.title + "\n\n")
		for _, line := range each.lines {
			p.line("- ", line)
		}
	}
	p.WriteString("\n## Log\n\n")
	if omission := r.journal.omission(); omission != "" {
		p.WriteString(omission + "\n\n")
	}
	for _, each := range r.journal.entries {
		prefix := "- " + each.At.UTC().Format("Mon 15:04") + " · "
		for line := range strings.SplitSeq(each.Public, "\n") {
			p.line(prefix, line)
			prefix = "  - "
		}
	}
	return p.Bytes()
}

func playersOf(c *commands.Context) map[string]string {
	players := map[string]string{}
	for _, heading := range roster.ByName(c) {
		if players[heading.Owner] == "" {
			players[heading.Owner] = heading.Name + "'s player"
		}
	}
	for _, gm := range c.Campaign.GMs {
		players[string(gm)] = "the GM"
	}
	return players
}

// line writes one line of marked text after a prefix of Markdown.
func (p *page) line(prefix, marked string) {
	var text strings.Builder
	for kind, span := range markup.Spans(marked) {
		text.WriteString(p.span(kind, span))
	}
	p.WriteString(prefix + leading.ReplaceAllString(strings.TrimSpace(text.String()), `$1\$2`) + "\n")
}

func (p *page) span(kind markup.Kind, text string) string {
	switch kind {
	case markup.BoldSpan:
		return "**" + escape(strings.TrimSpace(text)) + "**"
	case markup.UserSpan:
		return escape(cmp.Or(p.players[text], "a player"))
	case markup.RoleSpan:
		return "a role"
	case markup.ChannelSpan:
		return "a channel"
	case markup.TimeSpan, markup.RelativeSpan:
		// Only markup.Time makes such a span.
		seconds, _ := strconv.ParseInt(text, 10, 64)
		return time.Unix(seconds, 0).UTC().Format(timeLayout)
	default:
		return escape(text)
	}
}
