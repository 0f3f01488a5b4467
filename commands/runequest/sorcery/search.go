package sorcery

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/shamanism"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table/names"
)

var (
	huntedOption = &commands.Option{
		Name: "spirit", Description: "A spell, such as Heal 2; or with power, any other spirit", Required: true, Max: names.MaxLength, Suggest: spellOption.Suggest,
	}
	spellOption    = shelved("spell", "RuneQuest: the spell, such as Heal 2", spells.Battle.Shelf)
	spiritOption   = owned("spirit", "Which spirit", shamanism.Names)
	powerOption    = number("power", "Its Power, as the GM gives it").Kept(commands.SecretFromGM)
	timeOption     = &commands.Option{Name: "hours", Description: "The search's length before affinities, as the GM gives it", Type: commands.Number, Min: 1, Max: 100_000}
	runeOption     = label("rune", "The rune that it is tied to, if its name does not say")
	sentientOption = flag("sentient", "It is clever, and must be fought")
	trapOption     = flag("trap", "Take it into the fetch, and not its spell or its true name")
	knowsOption    = &commands.Option{Name: "spells", Description: "GM: the battle magic that it knows, such as Heal 2, Disruption"}
	callOption     = number("points", "RuneQuest: magic points, an hour each")
)

// battleSpell reads a spell of spirit magic, and its size.
func (r *rite) battleSpell(query string) (spells.Spell, int, error) {
	name, points := spells.CutPoints(query)
	spell, err := spells.Match(r.c.Homebrew, name, spells.Repertoire{Book: spells.Battle})
	points = cmp.Or(points, spell.Least())
	if err == nil && (points < spell.Least() || points > spells.MostPoints || (!spell.Variable && points != spell.Least())) {
		err = refusal.Newf("There is no %s of %d points.", spell.Name, points)
	}
	return spell, points, cmp.Or(err, spell.Whole())
}

var searchCommand = &commands.Command{
	Name: "shaman search", Description: "Hunt a spirit in the spirit world, for its spell, its true name or its service", Example: "/shaman search spirit:Heal 2",
	Options: options(huntedOption, powerOption, timeOption, trapOption, sentientOption, knowsOption, runeOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) (err error) {
		c := r.c
		q := shamanism.Quarry{
			Power: c.Number(powerOption, 0), Hours: c.Number(timeOption, 0), Rune: c.Text(runeOption),
			Sentient: c.Flag(sentientOption, false), Trap: c.Flag(trapOption, false),
		}
		q.Name, err = r.name(huntedOption, "")
		if err = cmp.Or(err, r.c.Reserve(knowsOption), q.Knows.Read(c.Homebrew, spells.Battle, c.Text(knowsOption))); err != nil {
			return err
		}
		if q.Power == 0 {
			// A ghost is not a slip for Ghost Shield.
			name, _ := spells.CutPoints(q.Name)
			if _, isSpell := spells.Battle.Named(c.Homebrew, name); !isSpell {
				return refusal.Newf("No spell has just that name. For any other spirit, give the Power that the GM names, as in spirit:Ghost power:14")
			}
			if q.Spell, q.Points, err = r.battleSpell(q.Name); err != nil {
				return err
			}
		}
		return shamanism.Search(r.Rite, q)
	}),
}

var spiritLearn = &commands.Command{
	Name: "spirit learn", Description: "Fight a spell spirit for its spell", Example: "/spirit learn spell:Heal 2",
	Options: options(spellOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		spell, points, err := r.battleSpell(r.c.Text(spellOption))
		if err != nil {
			return err
		}
		return shamanism.Learn(r.Rite, spell, points)
	}),
}

// named returns the spirit on the actor's sheet that an option means.
func (r *rite) named() (sheet.Spirit, error) {
	return names.Pick("spirit", r.c.Text(spiritOption), r.Sheet.Spirits, shamanism.Names(r.Sheet))
}

var summonCommand = &commands.Command{
	Name: "spirit summon", Description: "Summon a spirit by its true name", Example: "/spirit summon spirit:Ghost points:14",
	Options: options(spiritOption, callOption, powerOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		spirit, err := r.named()
		switch {
		case r.c.Has(powerOption):
			spirit = sheet.Spirit{Power: r.c.Number(powerOption, 0)}
			spirit.Name, err = r.name(spiritOption, "")
		case err != nil:
			err = refusal.Newf("%s knows no such true name. /shaman search finds one, or the GM can give its power.", r.Who.Name)
		case spirit.Trapped:
			err = refusal.Newf("%s is in the fetch. /spirit dismiss lets it out.", spirit.Name)
		}
		if err = cmp.Or(r.c.Reserve(powerOption), err); err != nil {
			return err
		}
		return shamanism.Summon(r.Rite, spirit, r.c.Number(callOption, spirit.Power))
	}),
}

var dismissCommand = &commands.Command{
	Name: "spirit dismiss", Description: "Release a trapped spirit, or forget a true name", Example: "/spirit dismiss spirit:Ghost",
	Options: options(spiritOption), Mode: commands.Plays,
	Run: acting(func(r *rite) error {
		if err := roster.MayPart(r.c, r.Who.Character); err != nil {
			return err
		}
		spirit, err := r.named()
		shamanism.Dismiss(r.Sheet, spirit.Name)
		r.Announce("%s is done with %s.", r.Who.Name, spirit.Name)
		return err
	}),
}
