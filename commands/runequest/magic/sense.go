package magic

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var (
	sensedOption = &commands.Option{Name: "target", Description: "Who is looked at, sought or heard", Required: true, Suggest: intruderOption.Suggest}
	lyingOption  = &commands.Option{
		Name: "lying", Description: "They are lying, for Detect Truth", Type: commands.Flag,
		Secrecy: commands.Secret,
	}
	seenOption = &commands.Option{
		Name: "spell", Description: "Roll Scan to notice this spell of theirs, such as Bladesharp 4",
		Secrecy: commands.Secret,
	}
	sleightOption  = &commands.Option{Name: "sleight", Description: "Roll their Sleight to hide the act of casting", Type: commands.Flag}
	scanningOption = &commands.Option{Name: "scanning", Description: "An action goes to the Scan, so a fight does not halve it", Type: commands.Flag}
)

var senseCommand = &commands.Command{
	Name: "cult sense", Description: "GM: see in private what a Scan, Detect, Detect Truth, Second Sight or Soul Sight shows",
	Example: "/cult sense target:Broo character:Harsk", Options: []*commands.Option{sensedOption, scene.ActorOption, lyingOption, seenOption, scanningOption, sleightOption},
	Access: commands.GMs, Mode: commands.Rolls, Run: runSense,
}

func runSense(c *commands.Context) (commands.Reply, error) {
	r, err := begin(c)
	if err != nil {
		return commands.Reply{}, err
	}
	other, err := r.scene.Find(c.Text(sensedOption))
	if err == nil {
		err = r.sense(other)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	return r.scene.Report(r.Account).InFullForGM(""), nil
}

func (r *rite) sense(other *table.Combatant) error {
	sleight := r.c.Flag(sleightOption, false)
	if sleight {
		casting.Disguise(r.Rite, other)
	}
	if !r.c.Has(seenOption) {
		if sleight {
			return nil
		}
		return casting.Sense(r.Rite, other, r.c.Flag(lyingOption, false))
	}
	name, points := spells.CutPoints(r.c.Text(seenOption))
	spell, err := r.magic.Find(other, name)
	if err == nil {
		casting.Notice(r.Rite, other, spell, max(points, spell.Least()), r.c.Flag(scanningOption, false))
	}
	return err
}
