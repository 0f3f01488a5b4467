package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/casting"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table/names"
)

const (
	forTeacher = "teacher"
	forWilds   = "teacher in the wilds"
	forMaster  = "master"
)

var (
	lessonOption = &commands.Option{
		Name: "spell", Description: "The spell or manipulation", Required: true,
		Suggest: commands.Among(func(c *commands.Context) []string {
			return slices.Concat(sorcery.Arts(), sorcery.Book.Shelf.Names(c.Homebrew))
		}),
	}
	skillOption   = number("skill", "GM: the skill to start at, in place of 1d6")
	relatedOption = label("related", "GM, in Vessel sorcery: a skill of which it starts at a fifth")
	soughtOption  = &commands.Option{Name: "for", Description: "Whom", Required: true, Choices: []string{forTeacher, forWilds, forMaster}}
	masterOption  = label("name", "The master's name")
	schoolOption  = shelved("name", "Which school", schools.Shelf)
	saintOption   = shelved("saint", "Which saint", schools.Saints)
	giftOption    = number("power", "The Power to sacrifice; 1 if not given")
	metalOption   = label("on", "For Paslac: the weapon, or the location whose armor it is")
	keptOption    = owned("spell", "Which spell", sorcery.Keeps)
	bearerOption  = &commands.Option{Name: targetOption.Name, Description: "On whom, if it is on several", Suggest: targetOption.Suggest}
	actionsOption = &commands.Option{Name: "actions", Description: "How many each round; 1 if not given", Type: commands.Number, Max: 2}
)

var sorceryLearn = &commands.Command{
	Name: "sorcery learn", Description: "Start a spell or a manipulation, from a teacher or a matrix", Example: "/sorcery learn spell:Call Light",
	Options: options(lessonOption, skillOption, bonusOption, relatedOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		if err := r.c.Reserve(skillOption, bonusOption, relatedOption); err != nil {
			return err
		}
		c := r.c
		return sorcery.Learn(r.Rite, sorcery.Lesson{Name: c.Text(lessonOption), Skill: c.Number(skillOption, 0), Bonus: c.Number(bonusOption, 0), Related: c.Text(relatedOption)})
	}),
}

var sorcerySeek = &commands.Command{
	Name: "sorcery seek", Description: "Look for a teacher of Low Magic, or for a master to be apprenticed to", Example: "/sorcery seek for:teacher",
	Options: options(soughtOption, masterOption, bonusOption, attempt.ModifierOption), Mode: commands.Rolls,
	Run: acting(func(r *rite) error {
		master, err := r.name(masterOption, "a master")
		if err = cmp.Or(err, r.c.Reserve(bonusOption), casting.Undisturbed(r.Who)); err != nil {
			return err
		}
		if r.c.Text(soughtOption) == forMaster {
			return sorcery.SeekMaster(r.Rite, master, r.c.Number(bonusOption, sorcery.LeastAptitude))
		}
		return sorcery.SeekTeacher(r.Rite, r.c.Text(soughtOption) == forWilds)
	}),
}

var schoolCommand = &commands.Command{
	Name: "sorcery school", Description: "Enter a school, which then says what you can learn", Example: "/sorcery school name:God Forgot",
	Options: options(schoolOption), Mode: commands.Plays,
	Run: acting(func(r *rite) error {
		school, err := schools.Shelf.Match(r.Sheet.Homebrew, "school", r.c.Text(schoolOption))
		if err != nil {
			return err
		}
		return sorcery.Enroll(r.Rite, school)
	}),
}

func withSaint(run func(*rite, schools.Saint) error) commands.Handler {
	return acting(func(r *rite) error {
		saint, err := schools.Saints.Match(r.Sheet.Homebrew, "saint", r.c.Text(saintOption))
		if err != nil {
			return err
		}
		return run(r, saint)
	})
}

var saintCommand = &commands.Command{
	Name: "sorcery saint", Description: "Sacrifice Power towards having a saint as patron", Example: "/sorcery saint saint:Talor power:6",
	Options: options(saintOption, giftOption), Mode: commands.Plays,
	Run: withSaint(func(r *rite, saint schools.Saint) error {
		return sorcery.Devote(r.Rite, saint, r.c.Number(giftOption, 1))
	}),
}

var invokeCommand = &commands.Command{
	Name: "sorcery invoke", Description: "Call for a patron saint's blessing, for a point of Power", Example: "/sorcery invoke saint:Talor",
	Options: options(saintOption, metalOption), Mode: commands.Plays,
	Run: withSaint(func(r *rite, saint schools.Saint) error {
		return sorcery.Invoke(r.Rite, saint, r.c.Text(metalOption))
	}),
}

var dropCommand = &commands.Command{
	Name: "sorcery drop", Description: "End a spell that you maintain, or let go one that you hold", Example: "/sorcery drop spell:Resist Magic",
	Options: options(keptOption, bearerOption), Mode: commands.Plays,
	Run: withKept(func(r *rite, spell string) error {
		return sorcery.Drop(r.Rite, spell, r.c.Text(bearerOption), false)
	}),
}

func withKept(run func(r *rite, spell string) error) commands.Handler {
	return acting(func(r *rite) error {
		spell, err := names.Match("maintained or held spell", r.c.Text(keptOption), sorcery.Keeps(r.Sheet))
		if err != nil {
			return err
		}
		return run(r, spell)
	})
}

var breatheCommand = &commands.Command{
	Name: "sorcery breathe", Description: "Spend actions on fighting for breath against Smother", Example: "/sorcery breathe actions:2",
	Options: options(actionsOption), Mode: commands.Plays,
	Run: acting(func(r *rite) error { return sorcery.Breathe(r.Rite, r.c.Number(actionsOption, 1)) }),
}
