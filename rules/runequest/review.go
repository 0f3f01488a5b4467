package runequest

import (
	"cmp"
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/creation"
	"lawspeaker/rules/runequest/creatures"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/market"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
)

// These bounds take in guided creation, a species' dice, plain arms and the ready-made adventurers.
const (
	maxSkill       = 100
	maxArmor       = 10
	maxDamage      = 20
	maxWeaponArmor = 20
	maxCults       = 1
	maxBattleMagic = 12
	maxDivineMagic = 7
)

// usualKeys are those of a sheet that Excesses judges, and those that only ever tell of harm.
var usualKeys = []string{
	"name", "species", "characteristics", "skills", "weapons", "armor", "cults", "battle_magic", "divine_magic", "magic_points",
	"magic_point_part", "iron", "down", "wounds", "maimed", "bleeding", "treated", "staunched", "shocked", "dead", "fatigue", "rested",
	"culture", "occupation", "sex", "lunars", "untithed", "belongings", "school", "master", "traditions", "assistant_shaman",
}

func (g Game) Excesses(of table.Sheet, start table.Start) table.Excesses {
	s := of.(*sheet.Sheet)
	found := slices.Concat(speciesExcesses(s), bodyExcesses(s), meansExcesses(s, start), callingExcesses(s))
	for _, name := range s.SkillNames() {
		found.Cap(name, s.Skills[name], max(maxSkill, s.Kind().Skills[name]))
	}
	found.Cap("points of battle magic", s.Battle.Total(), maxBattleMagic)
	found.Cap("points of divine magic", s.Divine.Total(), maxDivineMagic)
	if s.Stored != nil {
		found.Cap("Magic Points", *s.Stored, s.RestedPoints())
	}
	return append(found, sheetfile.Extras(s, g.NewSheet(), usualKeys)...)
}

// speciesExcesses leaves it to the GM whether any creature but a human fits the campaign.
func speciesExcesses(s *sheet.Sheet) table.Excesses {
	if s.Species == "" {
		return nil
	}
	kind := s.Kind()
	lacks := func(key table.Characteristic) bool { return kind.Characteristics[key] == "" }
	if kind.FixedIntelligence || (len(kind.Characteristics) > 0 && slices.ContainsFunc(table.Characteristics, lacks)) {
		return table.Excesses{{Of: "the species " + s.Species + ", which is incomplete, and unsuited to play"}}
	}
	return table.Excesses{{Of: "the species " + s.Species}}
}

func bodyExcesses(s *sheet.Sheet) (found table.Excesses) {
	kind := s.Kind()
	human, _ := creatures.Shelf.Get(s.Homebrew, creatures.Human)
	for _, key := range table.Characteristics {
		found.Cap(key.Name(), s.Characteristics[key], table.Highest(cmp.Or(kind.Characteristics[key], human.Characteristics[key])))
	}
	armor := 0
	for _, location := range s.Anatomy().Locations {
		armor = max(armor, s.Worn(location))
	}
	found.Cap("points of armor", armor, maxArmor)
	for _, weapon := range s.Arms() {
		found.Cap(weapon.Name+"'s damage", table.Highest(weapon.Damage), maxDamage)
		found.Cap(weapon.Name+"'s armor points", weapon.ArmorPoints, maxWeaponArmor)
	}
	return found
}

func meansExcesses(s *sheet.Sheet, start table.Start) (found table.Excesses) {
	limits := creation.LimitsOf(s.Homebrew)
	if !start.First {
		limits.Lunars = 0
	}
	if s.Lunars != nil {
		found.Cap("lunars", *s.Lunars, limits.Lunars)
	}
	count, worth := 0, 0
	for _, good := range market.Rules.Possessions(s) {
		worth += good.Count * good.Value
		if good.InUse {
			continue
		}
		count += good.Count
		if good.Equips != "" {
			found = append(found, table.Excess{Of: "a spare " + good.Name, Content: good.Equips})
		}
	}
	found.Cap("belongings", count, limits.Kit)
	found.Cap("lunars in belongings", worth, limits.Lunars)
	return found
}

func callingExcesses(s *sheet.Sheet) (found table.Excesses) {
	for _, member := range s.Cults {
		countsAsInitiate := member.Rank == cults.Acolyte && !cults.Named(s.Homebrew, member.Cult).Has(cults.Initiate)
		if member.Rank.Tier() > cults.Initiate.Tier() && !countsAsInitiate {
			found = append(found, table.Excess{Of: "the rank " + member.String()})
		}
	}
	found.Cap("cults", len(s.Cults), maxCults)
	found.Cap("traditions", len(s.Traditions), 1)
	if s.Master != "" && (s.Assistant || s.CategoryModifier(core.MagicSkills) < sorcery.LeastAptitude) {
		found = append(found, table.Excess{Of: "a master"})
	}
	return found
}
