package heal

import (
	"cmp"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/table"
)

var aidedOption = &commands.Option{Name: "target", Description: "Whom to treat, if more than one is hurt", Suggest: ward.PatientOption.Suggest}

var aidCommand = &commands.Command{
	Name: "heal aid", Game: runequest.Game{}.ID(), Description: "RuneQuest: treat a wound with First Aid, or in a fight stop its bleeding",
	Example: "/heal aid target:Harsk location:left leg", Options: []*commands.Option{aidedOption, locationOption, scene.ActorOption, attempt.ModifierOption},
	Access: commands.Players, Mode: commands.Rolls, Run: runAid,
}

func runAid(c *commands.Context) (commands.Reply, error) {
	w := load(c)
	healer, nobody := w.Actor()
	patient, unknown := w.aided()
	modifiers, err := attempt.Modifiers(c)
	if err := cmp.Or(nobody, unknown, err); err != nil {
		return commands.Reply{}, err
	}
	aid := harm.Aid{Healer: healer, Patient: patient, Modifiers: modifiers, Hasty: healer.ID != 0 || patient.ID != 0}
	if aid.Place, err = w.place(patient); err == nil && healer.ID != 0 {
		err = combat.Spend(healer)
	} else if err == nil && aid.Hasty && !c.IsGM() {
		err = refusal.Newf("%s is not in the fight. Use /combat join first.", healer.Name)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	account, err := aid.Give(c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := w.Report(account, healer)
	if !patient.Offstage() {
		reply.Data = commands.DataOf(w.DataOf(patient))
	}
	return reply, nil
}

func (w clinic) aided() (*table.Combatant, error) {
	if w.c.Has(aidedOption) {
		return w.Find(w.c.Text(aidedOption))
	}
	if hurt := w.Where(ward.OfParty(w.Active()), isAiling); len(hurt) == 1 {
		return hurt[0], nil
	}
	return nil, refusal.Newf("Say whom to treat, with target. /heal status shows who is hurt.")
}
