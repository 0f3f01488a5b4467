package spirit

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/runequest/internal/magician"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

var (
	huntedOption = &commands.Option{
		Name: "spirit", Description: "A spell, such as Heal 2; or with power, any other spirit", Required: true, Max: names.MaxLength,
		Suggest: spellOption.Suggest,
	}
	spellOption    = option.Shelved("spell", "RuneQuest: the spell, such as Heal 2", spells.Battle.Shelf)
	spiritOption   = magician.OwnedOption("spirit", "Which spirit", spirits.Names)
	powerOption    = option.Points("power", "Its Power, as the GM gives it").Kept(commands.SecretFromGM)
	timeOption     = option.Number("hours", "The search's length before affinities, as the GM gives it", 1, 100_000)
	runeOption     = option.Label("rune", "The rune that it is tied to, if its name does not say")
	sentientOption = option.Flag("sentient", "It is clever, and must be fought")
	trapOption     = option.Flag("trap", "Take it into the fetch, and not its spell or its true name")
	knowsOption    = &commands.Option{Name: "spells", Description: "GM: the battle magic that it knows, such as Heal 2, Disruption"}
)

// battleSpell reads a spell of spirit magic, and its size.
func battleSpell(a *act, query string) (spells.Spell, int, error) {
	name, points := spells.CutPoints(query)
	spell, err := spells.Match(a.Homebrew, name, spells.Repertoire{Book: spells.Battle})
	points = cmp.Or(points, spell.Least())
	if err == nil && (points < spell.Least() || points > spells.MaxPoints || (!spell.Variable && points != spell.Least())) {
		err = refusal.Newf("There is no %s of %d points.", spell.Name, points)
	}
	return spell, points, cmp.Or(err, spell.Whole())
}

var searchCommand = &commands.Command{
	Name: "shaman search", Description: "Hunt a spirit in the spirit world, for its spell, its true name or its service",
	Example: "/shaman search spirit:Heal 2",
	Options: option.WithActor(huntedOption, powerOption, timeOption, trapOption, sentientOption, knowsOption, runeOption,
		attempt.ModifierOption),
	Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) (err error) {
		q := spirits.Quarry{
			Power: a.Number(powerOption, 0), Hours: a.Number(timeOption, 0), Rune: a.Text(runeOption),
			Trap: a.Flag(trapOption, false),
		}
		q.Name, err = option.Name(a.Context, huntedOption, "")
		if err := cmp.Or(err, a.Reserve(knowsOption)); err != nil {
			return err
		}
		q.Sentient = a.Flag(sentientOption, spirits.IsSentient(a.Homebrew, q.Name))
		if err := q.Knows.Read(a.Homebrew, spells.Battle, a.Text(knowsOption)); err != nil {
			return err
		}
		if met := spiritAtHand(a, q); met != nil {
			return capture(a, met)
		}
		if q.Power == 0 {
			// A ghost is not a slip for Ghost Shield.
			name, _ := spells.CutPoints(q.Name)
			if _, isSpell := spells.Battle.Named(a.Homebrew, name); !isSpell {
				return refusal.Newf(
					"No spell has just that name. For any other spirit, give the Power that the GM names, as in spirit:Ghost power:14")
			}
			q.Spell, q.Points, err = battleSpell(a, q.Name)
			if err != nil {
				return err
			}
		}
		return spirits.Search(a.Rite, q)
	}),
}

// spiritAtHand returns the summoned spirit, or the one in the fight, that is to be trapped, if the quarry is one.
func spiritAtHand(a *act, q spirits.Quarry) *table.Combatant {
	if !q.Trap || q.Power > 0 {
		return nil
	}
	if !a.Who.InFight() {
		return spirits.Beaten(a.Sheet, q.Name)
	}
	met, err := a.Scene.Find(q.Name)
	if err != nil || !met.InFight() || !spirits.IsCatchable(met) {
		return nil
	}
	return met
}

func capture(a *act, spirit *table.Combatant) error {
	if err := spirits.Capture(a.Rite, spirit); err != nil || a.Failed {
		return err
	}
	if spirit.InFight() {
		a.Scene.Dismiss(spirit)
	}
	return nil
}

var learnCommand = &commands.Command{
	Name: "spirit learn", Description: "Fight a spell spirit for its spell", Example: "/spirit learn spell:Heal 2",
	Options: option.WithActor(spellOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		spell, points, err := battleSpell(a, a.Text(spellOption))
		if err != nil {
			return err
		}
		return spirits.Receive(a.Rite, spell, points)
	}),
}

// chosenSpirit returns the spirit on the actor's sheet that an option means.
func chosenSpirit(a *act) (sheet.Spirit, error) {
	return names.Pick("spirit", a.Text(spiritOption), a.Sheet.Spirits, spirits.Names(a.Sheet))
}

var summonCommand = &commands.Command{
	Name: "spirit summon", Description: "Summon a spirit by its true name", Example: "/spirit summon spirit:Ghost points:14",
	Options: option.WithActor(spiritOption, hoursOption, powerOption, runeOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		spirit, err := chosenSpirit(a)
		switch {
		case a.Has(powerOption):
			spirit = sheet.Spirit{Power: a.Number(powerOption, 0)}
			spirit.Name, err = option.Name(a.Context, spiritOption, "")
		case err != nil:
			err = refusal.Newf("%s knows no such true name. /shaman search finds one, or the GM can give its power.", a.Who.Name)
		case spirit.Trapped:
			err = refusal.Newf("%s is in the fetch. /spirit dismiss lets it out.", spirit.Name)
		default:
			err = spirits.CheckSummoner(a.Sheet, spirit)
		}
		if err := cmp.Or(a.Reserve(powerOption), err); err != nil {
			return err
		}
		return spirits.Summon(a.Rite, spirit, a.Number(hoursOption, spirit.Power), a.Text(runeOption))
	}),
}

var intoOption = option.Label("into", "RuneQuest: an empty binding to move it into")

var dismissCommand = &commands.Command{
	Name: "spirit dismiss", Description: "Release a trapped spirit, or forget a true name", Example: "/spirit dismiss spirit:Ghost",
	Options: option.WithActor(spiritOption, intoOption), Access: commands.Players, Mode: commands.Plays,
	Run: magician.Performing(func(a *act) error {
		if err := roster.MayPart(a.Context, a.Who.Character); err != nil {
			return err
		}
		spirit, err := chosenSpirit(a)
		if err != nil {
			return err
		}
		if a.Has(intoOption) {
			return spirits.Transfer(a.Rite, spirit, a.Text(intoOption))
		}
		spirits.Dismiss(a.Sheet, spirit.Name)
		a.Announce("%s is done with %s.", a.Who.Name, spirit.Name)
		return nil
	}),
}

var (
	fasterOption = option.Points("faster", "How many times as fast the spirit is; 1 if not given")
	hideOption   = option.Flag("hide", "Hide from it, in place of escaping")
	senseOption  = option.Points("sense", "Its Spirit Sense, if not three times its Power")
	speechOption = option.Label("skill", "A communication skill to use on it, such as Orate")
)

var danceCommand = &commands.Command{
	Name: "shaman dance", Description: "Escape or hide from a spirit with Spirit Dance", Example: "/shaman dance faster:2",
	Options: option.WithActor(fasterOption, hideOption, powerOption, senseOption, attempt.ModifierOption),
	Access:  commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error {
		switch {
		case a.Has(powerOption) || a.Has(senseOption):
			return spirits.Hide(a.Rite, a.Number(powerOption, 1), a.Number(senseOption, 0))
		case a.Flag(hideOption, false):
			return refusal.Newf("Give the figure that the GM names, as in /shaman dance hide:true power:14")
		default:
			return spirits.Escape(a.Rite, a.Number(fasterOption, 1))
		}
	}),
}

var speakCommand = &commands.Command{
	Name: "shaman speak", Description: "Talk to a spirit, with a skill held to Spirit Speech", Example: "/shaman speak skill:Orate",
	Options: option.WithActor(speechOption, attempt.ModifierOption), Access: commands.Players, Mode: commands.Rolls,
	Run: magician.Performing(func(a *act) error { return spirits.Speak(a.Rite, a.Text(speechOption)) }),
}
