package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/schools"
	"lawspeaker/rules/runequest/sorcery"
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
	skillOption   = option.Points("skill", "GM: the skill to start at, in place of 1d6")
	relatedOption = option.Label("related", "GM, in Vessel sorcery: a skill of which it starts at a fifth")
	soughtOption  = option.Required(option.OneOf("for", "Whom", forTeacher, forWilds, forMaster))
	masterOption  = option.Label("name", "The master's name")
	schoolOption  = option.Required(option.Suggested("name", "Which school, or a sect", commands.Among(affiliations)))
)

var learnCommand = &commands.Command{
	Name: "sorcery learn", Description: "Start a spell or a manipulation, from a teacher or a matrix",
	Example: "/sorcery learn spell:Call Light",
	Options: option.WithActor(lessonOption, skillOption, option.Bonus, relatedOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		if err := a.Reserve(skillOption, option.Bonus, relatedOption); err != nil {
			return err
		}
		lesson := sorcery.Lesson{Name: a.Text(lessonOption), Skill: a.Number(skillOption, 0), Related: a.Text(relatedOption)}
		commands.SetIfGiven(a.Context, option.Bonus, &lesson.Bonus, new(a.Number(option.Bonus, 0)))
		return sorcery.Learn(a.Rite, lesson)
	}),
}

var seekCommand = &commands.Command{
	Name: "sorcery seek", Description: "Look for a teacher of Low Magic, or for a master to be apprenticed to",
	Example: "/sorcery seek for:teacher",
	Options: option.WithActor(soughtOption, masterOption, option.Bonus, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		master, err := option.Name(a.Context, masterOption, "a master")
		if err := cmp.Or(err, a.Reserve(option.Bonus), casting.Undisturbed(a.Who)); err != nil {
			return err
		}
		if a.Text(soughtOption) == forMaster {
			return sorcery.SeekMaster(a.Rite, master, a.Number(option.Bonus, a.Sheet.CategoryModifier(core.MagicSkills)))
		}
		return sorcery.SeekTeacher(a.Rite, a.Text(soughtOption) == forWilds)
	}),
}

func affiliations(c *commands.Context) []string {
	return slices.Concat(schools.Shelf.Names(c.Homebrew), schools.Sects.Names(c.Homebrew))
}

var schoolCommand = &commands.Command{
	Name: "sorcery school", Description: "Enter a school or a sect, which then says what you can learn",
	Example: "/sorcery school name:God Forgot",
	Options: option.WithActor(schoolOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		if sect, isOne := schools.Sects.Named(a.Sheet.Homebrew, a.Text(schoolOption)); isOne {
			return sorcery.Convert(a.Rite, sect)
		}
		school, err := schools.Shelf.Match(a.Sheet.Homebrew, "school", a.Text(schoolOption))
		if err != nil {
			return err
		}
		return sorcery.Enroll(a.Rite, school)
	}),
}

var (
	saintOption = option.Shelved("saint", "Which saint", schools.Saints)
	giftOption  = option.Points("power", "The Power to sacrifice; 1 if not given")
	metalOption = option.Label("on", "For Paslac: the weapon, or the location whose armor it is")
	ownerOption = option.Suggested(option.Target.Name, "For Paslac: whose it is, if not yours", option.Target.Suggest)
)

var saintCommand = &commands.Command{
	Name: "sorcery saint", Description: "Sacrifice Power towards having a saint as patron", Example: "/sorcery saint saint:Talor power:6",
	Options: option.WithActor(saintOption, giftOption), Access: commands.Players, Mode: commands.Plays,
	Run: withSaint(func(a *act, saint schools.Saint) error { return sorcery.Devote(a.Rite, saint, a.Number(giftOption, 1)) }),
}

var invokeCommand = &commands.Command{
	Name: "sorcery invoke", Description: "Call for a patron saint's blessing, for a point of Power", Example: "/sorcery invoke saint:Talor",
	Options: option.WithActor(saintOption, metalOption, ownerOption), Access: commands.Players, Mode: commands.Plays,
	Run: withSaint(func(a *act, saint schools.Saint) (err error) {
		owner := a.Who
		if a.Has(ownerOption) {
			owner, err = a.Scene.Find(a.Text(ownerOption))
		}
		if err != nil {
			return err
		}
		if owner != a.Who && owner.ActsInSecret() && !a.ByGM {
			return refusal.Newf("Only the GM can put a blessing on the gear of someone outside the party.")
		}
		return sorcery.Invoke(a.Rite, saint, a.Text(metalOption), owner)
	}),
}

func withSaint(run func(*act, schools.Saint) error) commands.Handler {
	return magician.Performing(func(a *act) error {
		saint, err := schools.Saints.Match(a.Sheet.Homebrew, "saint", a.Text(saintOption))
		if err != nil {
			return err
		}
		return run(a, saint)
	})
}
