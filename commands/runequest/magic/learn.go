package magic

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/battle"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/runequest/theism"
	"lawspeaker/rules/table/names"
)

var (
	learnedOption = option.Required(option.Suggested("spell", "Which spell", scene.Suggesting(learnable)))
	teacherOption = option.Suggested("cult", "Who teaches", worship.SuggestCult)
	allowOption   = option.OneOf("allow", "GM: whatever the cult teaches", everything)
	allyOption    = option.OneOf("for", "Your allied spirit", "ally")
	granterOption = option.Suggested("deity", "Whose it is", worship.SuggestCult)
	countOption   = option.Number("count", "How many castings", 1, 20)
)

var learnCommand = &commands.Command{
	Name: "magic learn", Description: "Learn cult magic, or sacrifice POW for a divine spell", Example: "/magic learn spell:Bladesharp 2",
	Options: []*commands.Option{
		learnedOption, placeOption, allowOption, scene.ActorOption, worship.PointsOption, teacherOption, commands.NewOption, allyOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: worship.Performing(learn),
}

var grantCommand = &commands.Command{
	Name: "magic grant", Description: "Give a character a spell for nothing", Example: "/magic grant spell:Shield 2 character:Harsk",
	Options: []*commands.Option{learnedOption, scene.ActorOption, countOption, granterOption, worship.PointsOption, commands.NewOption},
	Access:  commands.GMs, Mode: commands.Edits, Run: worship.Performing(grant),
}

var removeCommand = &commands.Command{
	Name: "magic remove", Description: "Forget battle magic or, as GM, take a divine spell", Example: "/magic remove spell:Bladesharp 1",
	Options: []*commands.Option{worship.KnownOption, scene.ActorOption}, Access: commands.Players, Mode: commands.Edits,
	Run: worship.Performing(remove),
}

// taught is what a character's cults list, so that a name which two spells share means theirs.
func taught(s *sheet.Sheet) []spells.Repertoire {
	all := []spells.Repertoire{{Book: spells.Divine}, {Book: spells.Battle}, {Book: sorcery.Book}}
	for _, member := range s.Cults {
		cult := cults.Named(s.Homebrew, member.Cult)
		all[1].Known = slices.Concat(all[1].Known, cult.Specialties, cult.CultMagic, cult.Lesser)
		for _, name := range cult.Sorcery {
			spell, _ := sorcery.Book.Get(s.Homebrew, name)
			all[2].Known = append(all[2].Known, spell.Name)
		}
		listed := slices.Clone(cult.Divine)
		for _, friend := range cult.Associates {
			listed = append(listed, friend.Gives...)
		}
		for _, name := range listed {
			// A list may use another name, and cover every subject.
			spell, _ := spells.Divine.Get(s.Homebrew, name)
			if spell.Subject != "" || len(spell.Subjects) == 0 {
				all[0].Known = append(all[0].Known, spell.Name)
				continue
			}
			for _, subject := range spell.Subjects {
				all[0].Known = append(all[0].Known, spell.Name+" "+subject)
			}
		}
		for _, spell := range spells.Divine.Shelf.All(s.Homebrew) {
			if spell.Common && cult.Common && spell.Qualifier == "" {
				all[0].Known = append(all[0].Known, spell.Name)
			}
		}
	}
	if s.IsSorcerer() {
		all[2].Known = append(all[2].Known, sorcery.Book.Shelf.Names(s.Homebrew)...)
	}
	return all
}

func learnable(a *act) []string {
	taught := taught(a.Sheet)
	own := a.Sheet.Homebrew
	return slices.Concat(taught[1].Known, taught[0].Known, spells.Battle.Shelf.Names(own), spells.Divine.Shelf.Names(own))
}

func cultNamed(a *act, option *commands.Option) (cults.Cult, error) {
	if !a.Has(option) {
		return cults.Cult{}, nil
	}
	return cults.Shelf.Match(a.Sheet.Homebrew, "cult", a.Text(option))
}

// spellToLearn does not guess the subject of a spell that can have any: Command Mouse is not Command Horse.
func spellToLearn(a *act) (spell spells.Spell, points int, err error) {
	spell, points, err = worship.Spell(a, learnedOption, taught(a.Sheet)...)
	typed, _ := spells.CutPoints(a.Text(learnedOption))
	if namesake, has := taughtNamesake(a.Sheet, spell); has && names.Same(typed, spell.Name) {
		return namesake, points, err
	}
	written, _ := spells.Match(a.Homebrew, typed, spells.Repertoire{Book: spells.Divine}, spells.Repertoire{Book: spells.Battle})
	switch {
	case err != nil || written.Subject == "" || written.Base != spell.Base || written.Name == spell.Name:
		return spell, points, err
	case a.MeansNew():
		return written, points, nil
	default:
		return spell, points, &names.Doubt{Kind: "spell", Name: typed, Likely: []string{spell.Name}}
	}
}

// taughtNamesake is the cult magic that shares its name with another cult's divine spell, as Detect Silver does.
func taughtNamesake(s *sheet.Sheet, spell spells.Spell) (spells.Spell, bool) {
	namesake, listed := spells.Battle.Named(s.Homebrew, spell.Name)
	if !listed || !spell.Undescribed || spell.Kind != spells.Divine.Kind {
		return namesake, false
	}
	lists := taught(s)
	return namesake, !slices.Contains(lists[0].Known, spell.Name) && namesake.Among(s.Homebrew, spells.Battle, lists[1].Known)
}

func learn(a *act) error {
	spell, points, unknown := spellToLearn(a)
	if unknown == nil && a.Has(allyOption) && spell.Kind == sorcery.Book.Kind {
		return refusal.Newf("An ally learns only battle magic and divine magic.")
	}
	art, isArt := names.Exact(a.Text(learnedOption), sorcery.Arts())
	meansArt := isArt && (unknown != nil || a.Sheet.IsSorcerer())
	if meansArt || (unknown == nil && spell.Kind == sorcery.Book.Kind) {
		return sorcery.Learn(a.Rite, sorcery.Lesson{Name: cmp.Or(art, spell.Name)})
	}
	teacher, noCult := cultNamed(a, teacherOption)
	temple, noTemple := worship.Temple(a.Context, a.Text(placeOption))
	if err := cmp.Or(a.Reserve(allowOption), unknown, noCult, noTemple); err != nil {
		return err
	}
	allowed := a.Has(allowOption)
	if !allowed && !strings.Contains(a.Text(learnedOption), "(") {
		spell = versionTaught(a.Sheet, spell)
	}
	if spell.Kind == spells.Battle.Kind {
		cult := cmp.Or(teacher.Name, temple.Cult)
		lesson := battle.Lesson{Spell: spell, Points: points, Cult: cult, Temple: temple.Size, Allowed: allowed, Fight: spirits.Learn}
		if a.Has(allyOption) {
			return battle.TeachAlly(a.Rite, lesson)
		}
		return battle.Learn(a.Rite, lesson)
	}
	offering := theism.Offering{Spell: spell, Points: points, Cult: teacher.Name, Temple: temple, Allowed: allowed}
	if a.Has(allyOption) {
		return theism.TeachAlly(a.Rite, offering)
	}
	return theism.Learn(a.Rite, offering)
}

// versionTaught is the battle magic of a divine spell's name, if the character's cults teach only that, as of a ritual.
func versionTaught(s *sheet.Sheet, spell spells.Spell) spells.Spell {
	namesake, listed := spells.Battle.Get(s.Homebrew, spell.Name)
	found := spell
	for _, member := range s.Cults {
		cult := s.CultAs(member.Cult)
		if _, offered := cult.Offers(s.Homebrew, spell); offered && cult.Teaches(s.Homebrew, spell, member.Rank) {
			return spell
		}
		if listed && namesake.Name == spell.Name && cult.Limit(s.Homebrew, namesake, member.Rank.Tier()) > 0 {
			found = namesake
		}
	}
	return found
}

func grant(a *act) error {
	spell, points, unknown := spellToLearn(a)
	if spell.Kind == sorcery.Book.Kind {
		// Sorcery is not granted, so a name that it shares means the other spell.
		name, _ := spells.CutPoints(a.Text(learnedOption))
		for _, book := range []spells.Book{spells.Battle, spells.Divine} {
			if other, shared := book.Get(a.Sheet.Homebrew, name); shared {
				spell = other
			}
		}
	}
	cult, err := cultNamed(a, granterOption)
	if err := cmp.Or(unknown, err); err != nil {
		return err
	}
	points = cmp.Or(points, spell.Least()*a.Number(countOption, 1))
	a.Conclude("%s is given %s.", a.Who.Name, spell.Sized(points))
	switch spell.Kind {
	case spells.Battle.Kind:
		return battle.Give(a.Who, spell, points)
	case spells.Divine.Kind:
		giver := a.Sheet.CultOf(sheet.Holding{Name: spell.Name, Cult: cult.Name})
		return theism.Grant(a.Sheet, spell, points, cults.Named(a.Sheet.Homebrew, giver))
	default:
		return refusal.Newf("%s is a skill of sorcery. Give it a level with /character set.", spell.Name)
	}
}

func remove(a *act) error {
	spell, points, err := worship.Spell(a, worship.KnownOption)
	held := a.Sheet.Divine.Of(spell.Name)
	switch {
	case err != nil:
		return err
	case spell.Kind != spells.Divine.Kind:
		return battle.Forget(a.Rite, spell, points)
	case held == nil:
		return refusal.Newf("%s does not know %s.", a.Who.Name, spell.Name)
	case !a.ByGM:
		return refusal.Newf("Only the GM can take a divine spell away.")
	}
	points = min(cmp.Or(points, held.Points), held.Points)
	held.Points, held.Spent = held.Points-points, max(0, held.Spent-points)
	a.Sheet.Divine.Drop(func(each sheet.Holding) bool { return each.Points == 0 })
	a.Conclude("%s loses %s.", a.Who.Name, spell.Sized(points))
	return nil
}
