package heal

import (
	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

var (
	damageOption  = &commands.Option{Name: "damage", Description: "RuneQuest: how much, such as 4 or 2d6", Required: true}
	armorOption   = option.Flag("armor", "RuneQuest: false if armor does not help")
	potencyOption = &commands.Option{
		Name: "potency", Description: "RuneQuest: the poison's potency", Type: commands.Number, Min: 1, Max: table.MaxLevel, Required: true,
		Secrecy: commands.SecretFromGM,
	}
	levelsOption = option.Number("levels", "How many are lost, if not 1; below 0, how many come back", -10, 10)
)

var injuryCommand = &commands.Command{
	Name: "heal injury", Description: "Deal damage from a trap or the like", Example: "/heal injury character:Harsk damage:2d6",
	Options: []*commands.Option{ward.PatientOption, damageOption, locationOption, armorOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.Treat(ofLiving(runInjury)),
}

var poisonCommand = &commands.Command{
	Name: "heal poison", Description: "Match a poison's potency against Constitution", Example: "/heal poison character:Harsk potency:12",
	Options: []*commands.Option{ward.PatientOption, potencyOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.Treat(ofLiving(runPoison)),
}

var deathCommand = &commands.Command{
	Name: ward.DeathName, Description: "Rule that someone dies, or spare them", Example: "/heal death character:Harsk spare:true",
	Options: []*commands.Option{ward.PatientOption, ward.SpareOption},
	Access:  commands.GMs, Mode: commands.Plays, Run: ward.Treat(settling(runDeath)),
}

var fatigueCommand = &commands.Command{
	Name: "heal fatigue", Description: "RuneQuest: cost someone levels of fatigue, which rest and Endurance make good",
	Example: "/heal fatigue character:Harsk levels:2", Options: []*commands.Option{ward.PatientOption, levelsOption},
	Access: commands.GMs, Mode: commands.Plays, Run: ward.Treat(runFatigue),
}

func runInjury(c *commands.Context, _ *table.Fight, who *table.Combatant) (table.Account, error) {
	place, err := location(c, who)
	if err != nil {
		return nil, err
	}
	points, err := rollAmount(c, damageOption)
	if err != nil {
		return nil, err
	}
	hit := harm.Hit{Terms: harm.Damage("", points), Location: place, IgnoresArmor: !c.Flag(armorOption, true)}
	return harm.Inflict(nil, who, "injury", hit, c.Dice), nil
}

func runPoison(c *commands.Context, _ *table.Fight, who *table.Combatant) (table.Account, error) {
	return harm.Poison(who, c.Number(potencyOption, 0), c.Dice), nil
}

func runDeath(c *commands.Context, _ *table.Fight, who *table.Combatant) (account table.Account, err error) {
	s, spare := sheet.Of(who), c.Flag(ward.SpareOption, false)
	switch {
	case spare && !s.Dead:
		return nil, refusal.Newf("%s is not dead.", who.Name)
	case spare:
		harm.Revive(who)
		account.Figured(who, who.Name+" is spared, and is "+s.Condition(), harm.Left(s))
	case s.Dead:
		return nil, refusal.Newf("%s is already dead. To overrule that, add spare:true.", who.Name)
	default:
		s.Dead, s.Bleeding = true, nil
		account.Announce("%s dies.", who.Name)
	}
	return account, nil
}

func runFatigue(c *commands.Context, _ *table.Fight, who *table.Combatant) (table.Account, error) {
	levels := c.Number(levelsOption, 1)
	if levels == 0 {
		return nil, refusal.Newf("Give levels above 0 to tire someone, or below 0 to rest them.")
	}
	return harm.Tire(who, levels), nil
}
