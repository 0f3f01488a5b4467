package skill

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/procedures"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	languageOption = &commands.Option{
		Name: "language", Description: "The language spoken; the speaker's best unless you say",
		Suggest: scene.Suggesting(func(a *act) []string {
			_, tongues := languagesOf(a.Who)
			return tongues
		}),
	}
	listenerOption = option.Person("listener", "Who listens, or their level in the language; 13 unless you say")
	fluencyOption  = option.Number("fluency", "The level of language that the subject takes: 10, or 7 for a simple one", 1, 30)
)

var speechCommand = &commands.Command{
	Name: "skill speech", Description: "Persuade with Rhetoric in a language", Example: "/skill speech language:Kayan listener:Dalan",
	Options: []*commands.Option{
		languageOption, listenerOption, againstOption, attempt.ModifierOption, attempt.DifficultyOption, fluencyOption,
		scene.ActorOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: scene.Acting(runSpeech),
}

func runSpeech(a *act) (commands.Reply, error) {
	k, err := newContest(a, "Rhetoric", listenerOption)
	if err != nil {
		return commands.Reply{}, err
	}
	speaker := k.actor.Who
	language, err := findLanguage(speaker, a.Text(languageOption))
	if err != nil {
		return commands.Reply{}, err
	}
	speaking := table.Attempt{Ability: speaker.Sheet().Ability(language), Difficulty: k.actor.Difficulty}
	level, account, err := procedures.Speech{
		Rhetoric: k.actor, Opposition: k.opposition, Listener: k.otherSide(language), Fluency: a.Number(fluencyOption, procedures.Fluent),
		Language: procedures.Side{Who: speaker, Attempt: speaking},
	}.Deliver(a.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	return k.report(level, account), nil
}

// languagesOf lists someone's languages, best first: as skills, and as people call them.
func languagesOf(who *table.Combatant) (skills, tongues []string) {
	skills = procedures.Languages(who)
	for _, skill := range skills {
		tongues = append(tongues, cmp.Or(table.Speciality(skill), skill))
	}
	return skills, tongues
}

func findLanguage(speaker *table.Combatant, query string) (string, error) {
	skills, tongues := languagesOf(speaker)
	if len(skills) == 0 {
		return "", refusal.Newf("%s has no Language and Custom on the sheet. /roll rhetoric needs none.", speaker.Name)
	}
	name, err := names.Match("language of "+speaker.Name+"'s", cmp.Or(query, skills[0]), tongues, skills)
	if at := slices.Index(tongues, name); at >= 0 {
		name = skills[at]
	}
	return name, err
}

var (
	prisonerOption = option.Person("prisoner", "Who is questioned, or their Constitution; 13 unless you say").Kept(commands.SecretFromGM)
	tortureOption  = option.Flag("torture", "One level better, but the answers may be false")
)

var interrogateCommand = &commands.Command{
	Name: "skill interrogate", Description: "Question someone in custody", Example: "/skill interrogate prisoner:Ork 1 against:12",
	Options: []*commands.Option{
		prisonerOption, againstOption, tortureOption, attempt.ModifierOption, attempt.DifficultyOption, scene.ActorOption,
	},
	Access: commands.Players, Mode: commands.Rolls, Run: scene.Acting(runInterrogate),
}

func runInterrogate(a *act) (commands.Reply, error) {
	k, err := newContest(a, "Interrogation", prisonerOption)
	if err != nil {
		return commands.Reply{}, err
	}
	interrogation := procedures.Interrogation{Questioner: k.actor, Opposition: k.opposition}
	if a.Flag(tortureOption, false) {
		interrogation.Constitution = new(k.otherSide(table.Constitution.Name()))
	}
	return k.report(interrogation.Conduct(a.Dice)), nil
}
