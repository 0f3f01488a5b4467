package heal

import (
	"cmp"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

var (
	locationOption = &commands.Option{
		Name: "location", Description: "Which hit location, or general for the whole body",
		Suggest: commands.Among(func(c *commands.Context) []string {
			return append(sheet.New(c.Homebrew).Anatomy().Names(), core.General)
		}),
	}
	damageOption  = &commands.Option{Name: "damage", Description: "RuneQuest: how much, such as 4 or 2d6", Required: true}
	armorOption   = &commands.Option{Name: "armor", Description: "RuneQuest: false if armor does not help", Type: commands.Flag}
	pointsOption  = &commands.Option{Name: "points", Description: "RuneQuest: how much heals, such as 3 or 1d3; leave it out for all, maiming too"}
	potencyOption = &commands.Option{
		Name: "potency", Description: "RuneQuest: the poison's potency", Type: commands.Number, Min: 1, Max: table.MaxLevel, Required: true,
		Secrecy: commands.SecretFromGM,
	}
)

// place reads locationOption, which may be empty.
func (w clinic) place(who *table.Combatant) (string, error) {
	if !w.c.Has(locationOption) {
		return "", nil
	}
	return sheet.Of(who).PlaceNamed(w.c.Text(locationOption))
}

// amount draws an option's dice.
func (w clinic) amount(option *commands.Option) (int, error) {
	var vetting table.Vetting
	if vetting.Dice(option.Name, w.c.Text(option)); len(vetting.Faults) > 0 {
		return 0, refusal.Newf("%s %s.", option.Name, vetting.Faults[0].Reason)
	}
	return table.Sum(w.c.Text(option), w.c.Dice)
}

// living refuses a rule for the dead.
func living(rule treatment) treatment {
	return func(w clinic, who *table.Combatant) (table.Account, error) {
		if sheet.Of(who).Dead {
			return nil, refusal.Newf("%s is dead. The GM can overrule that with /heal death spare:true.", who.Name)
		}
		return rule(w, who)
	}
}

var damageCommand = treating(&commands.Command{
	Name: injuryCommand.Name, Game: runequest.Game{}.ID(), Description: "Deal damage from a fall, a trap or the like",
	Example: "/heal injury character:Harsk damage:2d6", Options: []*commands.Option{ward.PatientOption, damageOption, locationOption, armorOption},
}, nil, living(func(w clinic, who *table.Combatant) (table.Account, error) {
	place, unknown := w.place(who)
	points, err := w.amount(damageOption)
	if err := cmp.Or(unknown, err); err != nil {
		return nil, err
	}
	hit := harm.Hit{Terms: harm.Damage("", points), Location: place, IgnoresArmor: !w.c.Flag(armorOption, true)}
	return harm.Inflict(nil, who, "injury", hit, w.c.Dice), nil
}))

var potencyCommand = treating(&commands.Command{
	Name: poisonCommand.Name, Game: runequest.Game{}.ID(), Description: "Match a poison's potency against Constitution",
	Example: "/heal poison character:Harsk potency:12", Options: []*commands.Option{ward.PatientOption, potencyOption},
}, nil, living(func(w clinic, who *table.Combatant) (table.Account, error) {
	return harm.Poison(who, w.c.Number(potencyOption, 0), w.c.Dice), nil
}))

var healCommand = treating(&commands.Command{
	Name: cureCommand.Name, Game: runequest.Game{}.ID(), Description: "Heal some damage or all of it, without a roll",
	Example: "/heal cure character:Harsk points:3 location:left leg", Options: []*commands.Option{ward.LikelyPatient, pointsOption, locationOption},
}, isAiling, living(func(w clinic, who *table.Combatant) (table.Account, error) {
	place, err := w.place(who)
	if err != nil {
		return nil, err
	}
	s, points := sheet.Of(who), sheet.MostDamage
	if w.c.Has(pointsOption) {
		if points, err = w.amount(pointsOption); err != nil {
			return nil, err
		}
	} else {
		s.Maimed = slices.DeleteFunc(s.Maimed, func(limb string) bool { return place == "" || limb == place })
	}
	if place == "" && !w.c.Has(pointsOption) {
		_, account := harm.HealAll(who)
		return account, nil
	}
	_, account := harm.Heal(who, place, points)
	return account, nil
}))

var fateCommand = treating(&commands.Command{
	Name: ward.DeathName, Game: runequest.Game{}.ID(), Description: "Rule that someone dies, or spare them",
	Example: "/heal death character:Harsk spare:true", Options: []*commands.Option{ward.PatientOption, ward.SpareOption},
}, nil, func(w clinic, who *table.Combatant) (account table.Account, err error) {
	switch s, spare := sheet.Of(who), w.c.Flag(ward.SpareOption, false); {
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
})
