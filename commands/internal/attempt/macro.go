package attempt

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/records"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
	"lawspeaker/storage"
)

// The command that saves a macro, and its option for the name.
const (
	SaveMacroName   = "macro save"
	MacroNameOption = "name"
)

// A Macro is a use of /roll or of /cast, saved under a name. Its first arg says what to roll or to cast.
type Macro struct {
	Name string         `json:"name"`
	Args []commands.Arg `json:"args"`
}

// HoldsSpell reports whether the macro is for /cast.
func (m Macro) HoldsSpell() bool { return m.Args[0].Name != WhatOption.Name }

// A SpellMacro refuses to roll a macro that holds a spell.
type SpellMacro struct{ Name string }

func (s SpellMacro) Error() string { return s.Unwrap().Error() }

func (s SpellMacro) Unwrap() error {
	return refusal.Newf("The macro %s holds a spell: /cast %[1]s", s.Name)
}

// Macros are one user's, by name.
type Macros []Macro

// SavedMacros are keyed by user. They serve in every channel of the server.
var SavedMacros = storage.Kind[Macros]{Name: "macros", ServerWide: true}

// SharedMacros are those that a campaign's GMs share with its table.
var SharedMacros = storage.Kind[Macros]{Name: "shared macros", Check: func(macros *Macros) error {
	isUnsound := func(m Macro) bool { return len(m.Args) == 0 || !macroName.MatchString(m.Name) }
	if len(*macros) > MaxMacros || slices.ContainsFunc(*macros, isUnsound) {
		return refusal.Newf("A table has at most %d macros, each with a name and something to roll or cast.", MaxMacros)
	}
	return nil
}}

// MaxMacros is for each user, and for each table.
const MaxMacros = 50

var macroName = regexp.MustCompile(`^\pL[\pL\pM\d '’_-]*$`)

func OwnMacros(c *commands.Context) (macros Macros) {
	SavedMacros.Peek(c.Tx, string(c.User), &macros)
	return macros
}

// UsableMacros lists the caller's own, and then those of the table that have other names.
func UsableMacros(c *commands.Context) Macros {
	own := OwnMacros(c)
	var shared Macros
	if c.Campaign != nil {
		SharedMacros.Peek(c.Tx, records.Only, &shared)
	}
	return append(own, table.Filter(shared, func(macro Macro) bool {
		_, isTaken := names.Exact(macro.Name, own.Names())
		return !isTaken
	})...)
}

func (m Macros) Names() []string {
	return prose.Each(m, func(macro Macro) string { return macro.Name })
}

// findMacro returns the macro that what means, or nil. A skill's whole name costs no look at the macros.
func findMacro(c *commands.Context, r reader) (*Macro, error) {
	name, _, _ := takeApart(c.Text(WhatOption))
	if !macroName.MatchString(name) || r.isWhole(name) {
		return nil, nil
	}
	macros := UsableMacros(c)
	if len(macros) == 0 {
		return nil, nil
	}
	var own, unlearned []string
	if r.sheet != nil {
		own, unlearned = table.AbilityNames(r.sheet)
	}
	match, err := names.Match("macro", name, own, macros.Names(), unlearned)
	if at := slices.Index(macros.Names(), match); at >= 0 {
		return &macros[at], nil
	}
	if errors.Is(err, names.ErrUnknown) {
		return nil, nil
	}
	return nil, err
}

// expand gives the command a macro's args. What was typed replaces what was saved, but modifiers add up.
func (m *Macro) expand(c *commands.Context) {
	_, sum, _ := takeApart(c.Text(WhatOption))
	m.lend(c, sum)
}

// expandTerms writes out each macro that stands where a number could, as in "lock + 1d4". It returns their names.
func expandTerms(c *commands.Context) (used []string) {
	what := c.Text(WhatOption)
	if !strings.ContainsAny(what, "+-*/(×÷−;#[") {
		return nil
	}
	macros := Macros(table.Filter(UsableMacros(c), func(macro Macro) bool { return !macro.HoldsSpell() }))
	what = replaceOperands(what, macros.Names(), func(name string) string {
		macro := macros[slices.Index(macros.Names(), name)]
		macro.lend(c, "")
		used = append(used, name)
		return "(" + notationOf(macro.Args[0].Value) + ")"
	})
	if used != nil {
		c.Args = append([]commands.Arg{WhatOption.Is(what)}, c.Args...)
	}
	return used
}

// notationOf leaves out a roll's comment.
func notationOf(what string) string {
	if expression := parsePlain(what); expression != nil {
		return expression.String()
	}
	return strings.TrimSpace(what[:dice.CommentStart(what)])
}

func (m *Macro) lend(c *commands.Context, sum string) {
	args, modifiers := []commands.Arg{}, []string{}
	for _, arg := range slices.Concat(c.Args, m.Args) {
		if arg.Name == ModifierOption.Name {
			modifiers = append(modifiers, arg.Value)
		}
	}
	modifiers = append(modifiers, sum)
	if len(modifiers) > 1 || sum != "" {
		args = append(args, ModifierOption.Is(strings.Join(modifiers, ",")))
	}
	typed := table.Filter(c.Args, func(arg commands.Arg) bool { return arg.Name != WhatOption.Name })
	// Of two args of one name, the first counts.
	c.Args = slices.Concat(args, typed, m.Args)
}

// CheckMacro refuses a name that /roll would not take for a macro's, and args that it could not roll.
// For a caller without a character, it asks only that some character could.
func CheckMacro(c *commands.Context, name string) error {
	actor, err := findActor(c)
	if err != nil && c.Has(scene.ActorOption) {
		return err
	}
	r := readerFor(c, actor, err)
	if r.sheet == nil {
		r.sheet = c.Game.NewSheet()
		r.sheet.Core().Characteristics = map[table.Characteristic]int{}
		for _, key := range table.CharacteristicsOf(r.sheet).Keys {
			r.sheet.Core().Characteristics[key] = 1
		}
	}
	switch bare, _, _ := takeApart(name); {
	case !macroName.MatchString(name) || bare != name || parsePlain(name) != nil:
		return refusal.Newf("/roll would read \"%s\" as dice or a sum. Name a macro with plain words, such as sword damage.", name)
	case r.isWhole(name):
		return refusal.Newf("\"%s\" is a skill or a characteristic, and /roll would roll that. Try \"my %s\".", name, name)
	case !c.Has(WhatOption):
		return nil
	}
	found, err := r.read(c.Text(WhatOption))
	if err != nil {
		return err
	}
	if found.Dice != nil {
		_, err = DiceModifiers(c, found.Dice)
	} else {
		_, err = withOptions(c, nil, found.attempts)
	}
	return err
}
