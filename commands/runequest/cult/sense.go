package cult

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/runequest/internal/worship"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	sensedOption = option.Required(option.Suggested("target", "Who is looked at, sought or heard", intruderOption.Suggest))
	lyingOption  = option.Flag("lying", "They are lying, for Detect Truth").Kept(commands.Secret)
	seenOption   = &commands.Option{
		Name: "spell", Description: "Roll Scan to notice this spell of theirs, such as Bladesharp 4",
		Secrecy: commands.Secret,
	}
	sleightOption  = option.Flag("sleight", "Roll their Sleight to hide the act of casting")
	scanningOption = option.Flag("scanning", "An action goes to the Scan, so a fight does not halve it")
)

var senseCommand = &commands.Command{
	Name: "cult sense", Description: "GM: see in private what a Scan or a magical sense shows, such as Detect, Find or Soul Sight",
	Example: "/cult sense target:Broo character:Harsk",
	Options: []*commands.Option{sensedOption, scene.ActorOption, lyingOption, seenOption, scanningOption, sleightOption},
	Access:  commands.GMs, Mode: commands.Rolls, Run: scene.Acting(sense),
}

func sense(a *act) (commands.Reply, error) {
	other, err := a.Scene.Find(a.Text(sensedOption))
	if err != nil {
		return commands.Reply{}, err
	}
	sleight := a.Flag(sleightOption, false)
	if sleight {
		casting.Disguise(a.Rite, other)
	}
	if a.Has(seenOption) {
		err = notice(a, other)
	} else if !sleight {
		err = casting.Sense(a.Rite, other, a.Flag(lyingOption, false))
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return a.Scene.Tell(a.Who, scene.Open, a.KeepSecret()), nil
}

func notice(a *act, caster *table.Combatant) error {
	name, points := spells.CutPoints(a.Text(seenOption))
	spell, err := worship.Rules.Find(caster, name)
	if err != nil {
		return err
	}
	scanning := a.Flag(scanningOption, false)
	if scanning && a.Who.InFight() {
		if err := combat.Spend(a.Who); err != nil {
			return err
		}
	}
	if points == 0 {
		points = pointsUp(caster, spell.Name)
	}
	casting.Notice(a.Rite, caster, spell, max(points, spell.Least()), scanning)
	if slices.Contains(lastingSights, spell.Name) {
		a.AskGM("That is for its casting. What %s makes goes on showing for as long as it lasts, and takes no roll to see.", spell.Name)
	}
	return nil
}

// lastingSights are the spells that The World of Magic gives a continuing visible effect.
var lastingSights = []string{"Darkwall", "Firearrow", "Fireblade", "Lantern", "Light", "Lightwall", "Shimmer"}

// pointsUp is the size of the largest casting of a spell that someone bears.
func pointsUp(bearer *table.Combatant, spell string) (points int) {
	for _, effect := range *bearer.Effects() {
		if effect.Magic.Spell == spell {
			points = max(points, effect.Magic.Points)
		}
	}
	return points
}
