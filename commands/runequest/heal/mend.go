package heal

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

var (
	pointsOption = &commands.Option{
		Name: "points", Description: "RuneQuest: how much heals, such as 3 or 1d3; leave it out for all, maiming too",
	}
	aidedOption = &commands.Option{Name: "target", Description: "Whom to treat, if more than one is hurt", Suggest: scene.SuggestAnyone}
)

var cureCommand = &commands.Command{
	Name: "heal cure", Description: "Heal some damage or all of it, without a roll",
	Example: "/heal cure character:Harsk points:3 location:left leg",
	Options: []*commands.Option{ward.LikelyPatient, pointsOption, locationOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.TreatLikely(ward.IsAiling, ofLiving(runCure)),
}

var aidCommand = &commands.Command{
	Name: "heal aid", Description: "RuneQuest: treat a wound with First Aid, or in a fight stop its bleeding",
	Example: "/heal aid target:Harsk location:left leg",
	Options: []*commands.Option{aidedOption, locationOption, scene.ActorOption, attempt.ModifierOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: runAid,
}

func runCure(c *commands.Context, _ *table.Fight, who *table.Combatant) (account table.Account, err error) {
	place, err := location(c, who)
	if err != nil {
		return nil, err
	}
	if c.Has(pointsOption) {
		points, err := rollAmount(c, pointsOption)
		if err != nil {
			return nil, err
		}
		_, account = harm.Heal(who, place, points)
		return account, nil
	}
	s := sheet.Of(who)
	s.Maimed = slices.DeleteFunc(s.Maimed, func(limb string) bool { return place == "" || limb == place })
	if place == "" {
		_, account = harm.HealAll(who)
	} else {
		_, account = harm.Heal(who, place, sheet.MaxDamage)
	}
	return account, nil
}

func runAid(c *commands.Context) (commands.Reply, error) {
	w := ward.Load(c)
	aid, err := readAid(c, w)
	if err != nil {
		return commands.Reply{}, err
	}
	if aid.Healer.ID != 0 {
		if err := combat.Spend(aid.Healer); err != nil {
			return commands.Reply{}, err
		}
	} else if aid.Hasty && !c.IsGM() {
		return commands.Reply{}, refusal.Newf("%s is not in the fight. Use /combat join first.", aid.Healer.Name)
	}
	account, err := aid.Give(c.Dice)
	if err != nil {
		return commands.Reply{}, err
	}
	reply := w.Report(account, aid.Healer)
	if !aid.Patient.Offstage() {
		reply.Data = commands.DataOf(w.DataOf(aid.Patient))
	}
	return reply, nil
}

func readAid(c *commands.Context, w ward.Ward) (aid harm.Aid, err error) {
	aid.Healer, err = w.Actor()
	if err != nil {
		return aid, err
	}
	aid.Patient, err = findAided(c, w)
	if err != nil {
		return aid, err
	}
	aid.Modifiers, err = attempt.Modifiers(c)
	if err != nil {
		return aid, err
	}
	aid.Hasty = aid.Healer.ID != 0 || aid.Patient.ID != 0
	aid.Place, err = location(c, aid.Patient)
	return aid, err
}

func findAided(c *commands.Context, w ward.Ward) (*table.Combatant, error) {
	if c.Has(aidedOption) {
		return w.Find(c.Text(aidedOption))
	}
	if hurt := w.Where(ward.OfParty(w.Active()), ward.IsAiling); len(hurt) == 1 {
		return hurt[0], nil
	}
	return nil, refusal.Newf("Say whom to treat, with target. /heal status shows who is hurt.")
}
