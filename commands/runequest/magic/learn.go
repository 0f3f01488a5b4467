package magic

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/divine"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table/names"
)

var (
	learnedOption = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting((*rite).learnable)}
	knownOption   = &commands.Option{Name: "spell", Description: "Which spell", Required: true, Suggest: suggesting((*rite).known)}
	teacherOption = &commands.Option{Name: "cult", Description: "Who teaches", Suggest: suggestCult}
	allowOption   = &commands.Option{Name: "allow", Description: "GM: whatever the cult teaches", Choices: []string{everything}}
	granterOption = &commands.Option{Name: "deity", Description: "Whose it is", Suggest: suggestCult}
	countOption   = number("count", "How many castings", 1, 20)
	hasOption     = &commands.Option{Name: "focus", Description: "Whether you have its focus; without one it takes twice as long, at half the chance", Type: commands.Flag}
	habitOption   = &commands.Option{Name: "use", Description: "How often you cast it, under the setting common_spells", Choices: []string{sheet.Often, "usual", sheet.Seldom}}
)

var learnCommand = &commands.Command{
	Name: "magic learn", Description: "Learn cult magic, or sacrifice POW for a divine spell", Example: "/magic learn spell:Bladesharp 2",
	Options: []*commands.Option{learnedOption, placeOption, allowOption, scene.ActorOption, pointsOption, teacherOption, commands.NewOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: performing((*rite).learn),
}

var grantCommand = &commands.Command{
	Name: "magic grant", Description: "Give a character a spell for nothing", Example: "/magic grant spell:Shield 2 character:Harsk",
	Options: []*commands.Option{learnedOption, scene.ActorOption, countOption, granterOption, pointsOption, commands.NewOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: performing((*rite).grant),
}

var removeCommand = &commands.Command{
	Name: "magic remove", Description: "Forget battle magic or, as GM, take a divine spell", Example: "/magic remove spell:Bladesharp 1",
	Options: []*commands.Option{knownOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Edits, Run: performing((*rite).remove),
}

var focusCommand = &commands.Command{
	Name: "cult focus", Description: "Say whether a battle magic spell has its focus, or how often you use it", Example: "/cult focus spell:Heal focus:false",
	Options: []*commands.Option{knownOption, hasOption, habitOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Edits, Run: performing((*rite).focus),
}

func (r *rite) known() []string { return slices.Concat(r.Sheet.Battle.Names(), r.Sheet.Divine.Names()) }

// taught is what the actor's cults list, so that a name which two spells share means theirs.
func (r *rite) taught() []spells.Repertoire {
	all := []spells.Repertoire{{Book: spells.Divine}, {Book: spells.Battle}}
	for _, member := range r.Sheet.Cults {
		cult := cults.Named(r.Sheet.Homebrew, member.Cult)
		all[1].Known = slices.Concat(all[1].Known, cult.Specialties, cult.CultMagic, cult.Lesser)
		listed := slices.Clone(cult.Divine)
		for _, friend := range cult.Associates {
			listed = append(listed, friend.Gives...)
		}
		for _, name := range listed {
			// A list may use another name, and cover every subject.
			spell, _ := spells.Divine.Get(r.Sheet.Homebrew, name)
			if spell.Subject != "" || len(spell.Subjects) == 0 {
				all[0].Known = append(all[0].Known, spell.Name)
				continue
			}
			for _, subject := range spell.Subjects {
				all[0].Known = append(all[0].Known, spell.Name+" "+subject)
			}
		}
		for _, spell := range spells.Divine.Shelf.All(r.Sheet.Homebrew) {
			if spell.Common && cult.Common && spell.Qualifier == "" {
				all[0].Known = append(all[0].Known, spell.Name)
			}
		}
	}
	if r.Sheet.IsSorcerer() {
		return append(all, spells.Repertoire{Book: sorcery.Book, Known: sorcery.Book.Shelf.Names(r.Sheet.Homebrew)})
	}
	return append(all, spells.Repertoire{Book: sorcery.Book})
}

func (r *rite) learnable() []string {
	taught := r.taught()
	own := r.Sheet.Homebrew
	return slices.Concat(taught[1].Known, taught[0].Known, spells.Battle.Shelf.Names(own), spells.Divine.Shelf.Names(own))
}

func (r *rite) cultNamed(option *commands.Option) (cults.Cult, error) {
	if !r.c.Has(option) {
		return cults.Cult{}, nil
	}
	return cults.Shelf.Match(r.Sheet.Homebrew, "cult", r.c.Text(option))
}

// spellToLearn does not guess the subject of a spell that can have any: Command Mouse is not Command Horse.
func (r *rite) spellToLearn() (spell spells.Spell, points int, err error) {
	spell, points, err = r.spell(learnedOption, r.taught()...)
	typed, _ := spells.CutPoints(r.c.Text(learnedOption))
	written, _ := spells.Match(r.c.Homebrew, typed, spells.Repertoire{Book: spells.Divine}, spells.Repertoire{Book: spells.Battle})
	switch {
	case err != nil || written.Subject == "" || written.Base != spell.Base || written.Name == spell.Name:
		return spell, points, err
	case r.c.MeansNew():
		return written, points, nil
	default:
		return spell, points, &names.Doubt{Kind: "spell", Name: typed, Likely: []string{spell.Name}}
	}
}

func (r *rite) learn() error {
	spell, points, unknown := r.spellToLearn()
	if art, isOne := names.Exact(r.c.Text(learnedOption), sorcery.Arts()); (isOne && (unknown != nil || r.Sheet.IsSorcerer())) || (unknown == nil && spell.Kind == sorcery.Book.Kind) {
		return sorcery.Learn(r.Rite, sorcery.Lesson{Name: cmp.Or(art, spell.Name)})
	}
	teacher, noCult := r.cultNamed(teacherOption)
	temple, noTemple := r.temple()
	if err := cmp.Or(r.c.Reserve(allowOption), unknown, noCult, noTemple); err != nil {
		return err
	}
	allowed := r.c.Has(allowOption)
	if spell.Kind == spells.Battle.Kind {
		return battle.Learn(r.Rite, battle.Lesson{Spell: spell, Points: points, Cult: cmp.Or(teacher.Name, temple.Cult), Temple: temple.Size, Allowed: allowed})
	}
	return divine.Learn(r.Rite, divine.Offering{Spell: spell, Points: points, Cult: teacher.Name, Temple: temple, Allowed: allowed})
}

func (r *rite) grant() error {
	spell, points, unknown := r.spellToLearn()
	if spell.Kind == sorcery.Book.Kind {
		// Sorcery is not granted, so a name that it shares means the other spell.
		name, _ := spells.CutPoints(r.c.Text(learnedOption))
		for _, book := range []spells.Book{spells.Battle, spells.Divine} {
			if other, shared := book.Get(r.Sheet.Homebrew, name); shared {
				spell = other
			}
		}
	}
	cult, err := r.cultNamed(granterOption)
	if err := cmp.Or(unknown, err); err != nil {
		return err
	}
	points = cmp.Or(points, spell.Least()*r.c.Number(countOption, 1))
	r.Conclude("%s is given %s.", r.Who.Name, spell.Sized(points))
	switch spell.Kind {
	case spells.Battle.Kind:
		return battle.Give(r.Who, spell, points)
	case spells.Divine.Kind:
		return divine.Grant(r.Sheet, spell, points, cults.Named(r.Sheet.Homebrew, r.Sheet.CultOf(sheet.Holding{Cult: cult.Name})))
	default:
		return refusal.Newf("%s is a skill of sorcery. Give it a level with /character set.", spell.Name)
	}
}

func (r *rite) remove() error {
	spell, points, err := r.spell(knownOption)
	held := r.Sheet.Divine.Of(spell.Name)
	switch {
	case err != nil:
		return err
	case spell.Kind != spells.Divine.Kind:
		return battle.Forget(r.Rite, spell, points)
	case held == nil:
		return refusal.Newf("%s does not know %s.", r.Who.Name, spell.Name)
	case !r.ByGM:
		return refusal.Newf("Only the GM can take a divine spell away.")
	}
	points = min(cmp.Or(points, held.Points), held.Points)
	held.Points, held.Spent = held.Points-points, max(0, held.Spent-points)
	r.Sheet.Divine.Drop(func(each sheet.Holding) bool { return each.Points == 0 })
	r.Conclude("%s loses %s.", r.Who.Name, spell.Sized(points))
	return nil
}

func (r *rite) focus() error {
	spell, _, err := r.spell(knownOption)
	switch habit := r.c.Text(habitOption); {
	case err != nil:
		return err
	case r.c.Has(hasOption) == (habit != ""):
		return refusal.Newf("Give one of focus and use: /cult focus spell:%s focus:false", spell.Name)
	case habit == sheet.Often || habit == sheet.Seldom:
		return battle.Mark(r.Rite, spell, habit, sheet.Often, sheet.Seldom)
	case habit != "":
		return battle.Mark(r.Rite, spell, "", sheet.Often, sheet.Seldom)
	case r.c.Flag(hasOption, true):
		return battle.Mark(r.Rite, spell, "", sheet.NoFocus)
	default:
		return battle.Mark(r.Rite, spell, sheet.NoFocus, sheet.NoFocus)
	}
}
