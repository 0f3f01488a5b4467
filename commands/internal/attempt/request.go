package attempt

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Request is what a command asks to roll, read from WhatOption and ActorOption.
type Request struct {
	subject
	// Actor and Sheet are nil if nobody's figures are involved.
	Actor *table.Combatant
	Sheet table.Sheet
	// Macro names the one that was used, with any comment typed after it.
	Macro string
	c     *commands.Context
}

// Read reads a request. If it names a macro, the macro's args become the command's.
func Read(c *commands.Context) (*Request, error) {
	r := &Request{c: c}
	if err := r.identify(); err != nil {
		return r, withReadings(c, err)
	}
	return r, nil
}

// identify reads what to roll, and who rolls it. Dice and numbers come first, and cost no look at a sheet.
func (r *Request) identify() (err error) {
	c := r.c
	what := c.Text(WhatOption)
	expression := parsePlain(what)
	if expression != nil && !expression.HasDice() && expression.Comment() != "" && r.Macro == "" {
		// "6#stats" repeats a macro of that name, and is otherwise a level with a comment.
		if r.Macro = strings.Join(expandTerms(c), ", "); r.Macro != "" {
			return r.identify()
		}
	}
	if expression != nil && !c.Has(ActorOption) {
		r.subject, err = ofExpression(expression)
		return err
	}
	actor, missing := findActor(c)
	if missing != nil && c.Has(ActorOption) {
		return missing
	}
	reader := readerFor(c, actor, missing)
	if expression == nil && r.Macro == "" {
		macro, err := findMacro(c, reader)
		if err != nil {
			return err
		}
		if macro != nil && macro.HoldsSpell() {
			return SpellMacro{Name: macro.Name}
		}
		if macro != nil {
			_, _, comment := takeApart(what)
			r.Macro = prose.Dotted(macro.Name, comment)
			macro.expand(c)
			return r.identify()
		}
		if r.Macro = strings.Join(expandTerms(c), ", "); r.Macro != "" {
			return r.identify()
		}
	}
	r.Actor, r.Sheet = actor, reader.sheet
	r.subject, err = reader.read(what)
	if r.Parts != nil && !r.FromSheet && !c.Has(ActorOption) {
		r.Actor, r.Sheet = nil, nil
	}
	return err
}

// findActor returns who rolls. Only the GM's own creatures and characters cost a look at the fight.
func findActor(c *commands.Context) (*table.Combatant, error) {
	person, err := roster.Chosen(c)
	named := c.Text(scene.ActorOption)
	switch {
	case err == nil && person.NPC:
		if named == "" {
			return scene.Load(c).Of(person), nil
		}
	case err == nil && (named == "" || !c.IsGM() || names.Same(named, person.Name())):
		return &table.Combatant{Name: person.Name(), Side: table.Party, CharacterID: person.ID, Character: person}, nil
	case named == "" || !c.IsGM():
		return nil, err
	}
	return scene.Load(c).FindControlled(named)
}

// Game reads GameOption. What comes from a sheet can only be rolled by the rules of its own campaign.
func (r *Request) Game() (table.Game, error) {
	c := r.c
	if !c.Has(GameOption) {
		return c.Game, nil
	}
	id, err := names.Match("game", c.Text(GameOption), c.GameIDs())
	switch {
	case err != nil || id == c.Game.ID():
		return c.Game, err
	case c.Campaign != nil && (r.Sheet != nil || (c.Has(AgainstOption) && parsePlain(c.Text(AgainstOption)) == nil)):
		return nil, refusal.Newf("This campaign's characters play %s. Leave out game, or roll a bare level such as 65.", c.Game.Title())
	default:
		return c.Catalog.Game(id), nil
	}
}

// Contest completes the attempts from the command's options, and finds who opposes them, if anyone.
func (r *Request) Contest() (attempts []table.Attempt, rival *Opponent, err error) {
	if attempts, err = withOptions(r.c, r.Sheet, r.attempts); err != nil {
		return nil, nil, err
	}
	distract(r.c, r.Actor, attempts)
	if rival, err = FindOpponent(r.c, nil); err != nil {
		return nil, nil, err
	}
	if rival != nil && rival.Who != nil && r.Actor != nil && rival.Who.Name == r.Actor.Name {
		return nil, nil, refusal.Newf("%s needs someone else to roll against.", r.Actor.Name)
	}
	if rival != nil && rival.Who != nil && r.Actor != nil && r.Sheet != nil {
		actor := placed(r.c, r.Actor)
		Face(r.c, attempts, actor, rival.Who)
		face(r.c, &rival.Ability, nil, rival.Who, actor)
	}
	return attempts, rival, nil
}

// NameOr is the name of an actor or an opponent. A bare level has nobody, and gets the fallback.
func NameOr(who *table.Combatant, fallback string) string {
	if who == nil {
		return fallback
	}
	return who.Name
}
