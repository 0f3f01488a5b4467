package drafting

import (
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Choice ties an option to its place among a draft's choices, which are a C.
type Choice[C any] struct {
	Option *commands.Option
	In     func(*C) *string
}

// Choices are in the order in which they depend on each other.
type Choices[C any] []Choice[C]

// Read writes the options that were given over the choices made so far.
func (all Choices[C]) Read(c *commands.Context, made *C) error {
	for _, each := range all {
		commands.SetIfGiven(c, each.Option, each.In(made), c.Text(each.Option))
	}
	if _, taken := roster.Namesake(c, c.Text(NameOption)); taken && c.Has(NameOption) {
		return refusal.Newf("This campaign already has a character called %s. Choose another name.", c.Text(NameOption))
	}
	return nil
}

// FirstGiven is the place of the first choice that the command makes, or 0.
func (all Choices[C]) FirstGiven(c *commands.Context) int {
	return max(0, slices.IndexFunc(all, func(each Choice[C]) bool { return c.Has(each.Option) }))
}

// Settle builds the draft. A new choice wins over the earlier ones that could depend on it: those that no longer fit are
// cleared, and the note names them.
func Settle[C, D any](c *commands.Context, could Choices[C], made *C, build func(C) (*D, error)) (draft *D, note string, err error) {
	draft, conflict := build(*made)
	if conflict == nil {
		return draft, "", nil
	}
	dependent := table.Filter(could, func(each Choice[C]) bool { return !c.Has(each.Option) && *each.In(made) != "" })
	earlier := *made
	for _, each := range dependent {
		*each.In(made) = ""
	}
	draft, err = build(*made)
	if err != nil {
		return nil, "", conflict
	}
	var cleared []string
	for _, each := range dependent {
		*each.In(made) = *each.In(&earlier)
		if fuller, err := build(*made); err == nil {
			draft = fuller
		} else {
			*each.In(made) = ""
			cleared = append(cleared, each.Option.Name)
		}
	}
	return draft, prose.Optional("No longer fitting, and back to the default: %s.", strings.Join(cleared, ", ")), nil
}
