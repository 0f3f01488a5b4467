package cults

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

const speak = "Speak"

// SubstanceCraft stands in a cult's list for the working of any material.
const SubstanceCraft = "Craft Substance"

// substances are ours, since the draft lists no crafts.
var substances = regexp.MustCompile(`(?i)^craft.*(substance|stone|rock|mason|sculpt|brick|clay|pott|glass|gem|jewel|bone|ivory|` +
	`marble|granite|slate|flint|obsidian|basalt|jade|quartz|crystal|amber|coral|shell|horn|ceramic|porcelain|plaster|mortar|` +
	`timber|oak|wicker|reed|paper|wax|hide|\bfur|felt|silk|linen|cotton|brass|pewter|` +
	`wood|carpent|join|leather|tann|cloth|wool|weav|armor|smith|metal|alumin|bronze|copper|gold|iron|lead|silver|steel|\btin\b)`)

// LoreSkill names the cult's own lore.
func (c Cult) LoreSkill() string { return cmp.Or(c.Lore, c.Name+" Lore") }

// Values reports whether a skill is one of the cult's.
func (c Cult) Values(skill string) bool {
	covers := func(listed string) bool { return Covers(listed, skill) }
	return slices.ContainsFunc(c.Skills, covers) && !slices.ContainsFunc(c.NotSkills, covers)
}

// ValuesIn is Values for a member who has these skills, best first. Their own language is the one that they speak best.
func (c Cult) ValuesIn(known []string, skill string) bool {
	if c.OwnLanguage && Covers(speak, skill) {
		own := table.First(known, func(name string) bool { return Covers(speak, name) })
		if own != nil && *own != skill {
			c.Skills = table.Filter(c.Skills, func(listed string) bool { return listed != speak })
		}
	}
	return c.Values(skill)
}

// Covers reports whether an entry of a cult's list stands for a skill.
func Covers(listed, skill string) bool {
	words, folded := strings.Fields(listed), names.Fold(skill)
	switch {
	case listed == "Missile Attack":
		return attacksWith(skill, func(weapon core.Weapon) bool { return weapon.Missile })
	case listed == "Concealable Weapon Attack":
		return attacksWith(skill, func(weapon core.Weapon) bool { return weapon.ENC == 0 || (weapon.ENC == 1 && !weapon.Missile) })
	case listed == SubstanceCraft:
		return substances.MatchString(skill)
	// Someone's plain Drive may be of the kind that a cult's Drive (Chariot) asks for.
	case coversWeapon(listed, skill), names.Same(table.BaseSkill(listed), skill):
		return true
	// A swordbiter is a kind of mace.
	case strings.HasPrefix(listed, "Sword ") && strings.Contains(folded, "swordbiter"):
		return false
	case len(words) > 1:
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, names.Fold(word)) })
	case names.Same(table.BaseSkill(skill), listed):
		return true
	case slices.Contains([]string{"Attack", "Parry", "Lore"}, listed):
		return strings.HasSuffix(names.Fold(table.BaseSkill(skill)), names.Fold(listed))
	default:
		return strings.HasPrefix(folded, names.Fold(listed)) && core.SkillNamed(nil, listed).Family
	}
}

// kindred are the weapons of a family whose names do not say so.
var kindred = map[string][]string{
	"Sword":  {"Scimitar", "Rapier", "Klanth", "Utuma"},
	"Axe":    {"Hatchet", "Halberd"},
	"Spear":  {"Pike", "Lance", "Trident"},
	"Shield": {"Buckler"},
}

// coversWeapon matches a family's kindred, and the skill that a weapon shares with others, as an elf bow does Bow Attack.
func coversWeapon(listed, skill string) bool {
	family, deed, _ := strings.Cut(listed, " ")
	if slices.ContainsFunc(kindred[family], func(weapon string) bool { return names.Same(weapon+" "+deed, skill) }) {
		return true
	}
	weapon, isOne := core.WeaponOfSkill(nil, listed)
	return isOne && weapon.Skill != "" && names.Same(strings.Replace(listed, weapon.Name, weapon.Skill, 1), skill)
}

// attacksWith gives a weapon that is not listed the benefit of the doubt.
func attacksWith(skill string, fits func(core.Weapon) bool) bool {
	weapon, listed := core.WeaponOfSkill(nil, skill)
	return Covers("Attack", skill) && (!listed || fits(weapon))
}
