// Package heal is RuneQuest's part of /heal: hit points, poison, fatigue, First Aid and death.
package heal

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/attempt"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spirits"
	"lawspeaker/rules/table"
)

var Families = []*commands.Family{{
	Name:  "heal",
	Parts: []commands.Part{firstAidPart, hazardPart},
	Commands: []*commands.Command{
		aidCommand, injuryCommand, hazardCommand, cureCommand, poisonCommand, deathCommand, fatigueCommand, diseaseCommand,
	},
}}

var locationOption = &commands.Option{
	Name: "location", Description: "Which hit location, or general for the whole body",
	Suggest: commands.Among(func(c *commands.Context) []string {
		return append(sheet.New(c.Homebrew).Anatomy().Names(), core.General)
	}),
}

// location reads locationOption. It is empty if not given.
func location(c *commands.Context, who *table.Combatant) (string, error) {
	if !c.Has(locationOption) {
		return "", nil
	}
	return sheet.Of(who).PlaceNamed(c.Text(locationOption))
}

// rollAmount rolls the dice that an option gives.
func rollAmount(c *commands.Context, option *commands.Option) (int, error) {
	var vetting table.Vetting
	vetting.Dice(option.Name, c.Text(option))
	if len(vetting.Faults) > 0 {
		return 0, refusal.Newf("%s %s.", option.Name, vetting.Faults[0].Reason)
	}
	return table.Sum(c.Text(option), c.Dice)
}

// ofLiving refuses a treatment for the dead.
func ofLiving(treat ward.Treatment) ward.Treatment {
	return func(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
		if sheet.Of(who).Dead {
			return nil, refusal.Newf("%s is dead. The GM can overrule that with /heal death character:%[1]s spare:true.", who.Name)
		}
		return settling(treat)(c, fight, who)
	}
}

// settling follows a treatment with what it means for the patient's magic, such as the end of a maintained spell or a possession.
func settling(treat ward.Treatment) ward.Treatment {
	return func(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
		account, err := treat(c, fight, who)
		if err != nil {
			return nil, err
		}
		return slices.Concat(account, sorcery.AfterHarm(fight, who), spirits.AfterHarm(fight, who, c.Dice)), nil
	}
}

var (
	pointsOption = &commands.Option{
		Name: "points", Description: "RuneQuest: how much heals, such as 3 or 1d3; leave it out for all, with maiming, fatigue and disease",
	}
	aidedOption = option.Person("target", "Whom to treat, if more than one is hurt")
)

var cureCommand = &commands.Command{
	Name: "heal cure", Description: "Heal some damage or all of it, without a roll",
	Example: "/heal cure character:Harsk points:3 location:left leg",
	Options: []*commands.Option{ward.LikelyPatient, pointsOption, locationOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.TreatLikely(ward.IsAiling, cureAnyone),
}

var aidCommand = &commands.Command{
	Name: "heal aid", Description: "RuneQuest: treat a wound with First Aid, or in a fight stop its bleeding",
	Example: "/heal aid target:Harsk location:left leg",
	Options: []*commands.Option{aidedOption, locationOption, scene.ActorOption, attempt.ModifierOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: runAid,
}

// cureAnyone also rids a corpse of its diseases, as Resurrect needs.
func cureAnyone(c *commands.Context, fight *table.Fight, who *table.Combatant) (table.Account, error) {
	if s := sheet.Of(who); s.Dead && len(harm.Illnesses(s)) > 0 {
		return harm.Cure(who), nil
	}
	return ofLiving(runCure)(c, fight, who)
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
		s.SetFatigue(0)
		_, account = harm.HealAll(who)
		account.Add(harm.Cure(who))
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
	if !aid.Patient.ActsInSecret() {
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
