package magic_test

import (
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A spellCase is a casting by Me: on the foe if the spell is hostile, on themself if it must be, and otherwise on the friend.
type spellCase struct {
	spell string
	dice  []int
	probe probe
	want  int
	// before prepares the target.
	before func(*stage, *table.Combatant)
	with   string
	// own is cast on its caster, though it could reach another.
	own bool
}

func d(faces ...int) []int { return faces }

func wounded(place string, points int) func(*stage, *table.Combatant) {
	return func(_ *stage, who *table.Combatant) { sheet.Of(who).SetWound(place, points) }
}

func bearing(lines ...string) func(*stage, *table.Combatant) {
	return func(s *stage, who *table.Combatant) { s.put(who, lines...) }
}

func armored(s *stage, who *table.Combatant) {
	var err error
	sheet.Of(who).Armor, err = core.ParseArmor(nil, "5, head 3", sheet.Of(who).Anatomy())
	s.must(err)
	s.put(who, "Protection 2")
}

func carrying(line string) func(*stage, *table.Combatant) {
	return func(_ *stage, who *table.Combatant) { sheet.Of(who).Weapons = []string{line} }
}

func pointsLeft(s *sheet.Sheet) int { return s.Arms()[0].PointsLeft() }

func maimed(_ *stage, who *table.Combatant) { sheet.Of(who).Maimed = []string{"left arm"} }
func slain(_ *stage, who *table.Combatant)  { sheet.Of(who).Dead = true }

func ghostly(_ *stage, who *table.Combatant) { sheet.Of(who).Species = "Ghost" }

func drainedGhost(s *stage, who *table.Combatant) {
	ghostly(s, who)
	drained(s, who)
}

func dead(s *sheet.Sheet) int     { return truth(s.Dead) }
func helpless(s *sheet.Sheet) int { return truth(s.Incapacity() == "helpless") }
func days(s *sheet.Sheet) int     { return int(s.Effects[0].Until.Time / table.Day) }

func noted(words string) probe {
	return func(s *sheet.Sheet) int { return truth(strings.Contains(s.Effects[0].Note, words)) }
}

var damage probe = (*sheet.Sheet).Damage

var spellCases = []spellCase{
	{spell: "Befuddle", dice: d(60, 50, 13), probe: count(table.Forbid, "attack"), want: 1},
	{spell: "Befuddle", dice: d(60, 51), probe: spellsUp, want: 0},
	{spell: "Bladesharp 3", dice: d(60), probe: chance(50, "attack", "Sword"), want: 65},
	{spell: "Bladesharp 3", dice: d(60), probe: sum(table.OnDamage, "Spear"), want: 3, with: "spear"},
	{spell: "Bludgeon 2", dice: d(60), probe: sum(table.OnDamage, "Mace"), want: 2},
	{spell: "Coordination 4", dice: d(60), probe: (*sheet.Sheet).DexterityRank, want: 1},
	{spell: "Coordination 9", dice: d(60), probe: level(table.Dexterity), want: 24},
	{spell: "Countermagic 3", dice: d(60), probe: sum(spells.Countermagic), want: 3},
	{spell: "Demoralize", dice: d(60, 50, 99), probe: chance(70, "attack"), want: 35},
	{spell: "Demoralize", dice: d(60, 50, 99), probe: spellsUp, want: 0, before: bearing("Fanaticism")},
	{spell: "Dispel Magic 2", dice: d(60), probe: spellsUp, want: 0, before: bearing("Befuddle")},
	{spell: "Dispel Magic 1", dice: d(60), probe: spellsUp, want: 1, before: bearing("Truesword")},
	{spell: "Dispel Magic 2", dice: d(60), probe: spellsUp, want: 0, before: bearing("Truesword")},
	{spell: "Dispel Magic 3", dice: d(60), probe: sum(table.OnArmor), want: 4, before: bearing("Protection 4")},
	{spell: "Disruption", dice: d(60, 50, 3, 12), probe: damage, want: 3, before: armored},
	{spell: "Dullblade 2", dice: d(60), probe: sum(table.OnDamage, "Sword"), want: 1, before: bearing("Bladesharp 3")},
	{spell: "Fanaticism", dice: d(60), probe: chance(33, "attack", "melee"), want: 50},
	{spell: "Fanaticism", dice: d(60), probe: chance(40, "dodge"), want: 20},
	{spell: "Farsee 2", dice: d(60), probe: noted("halved 2 times"), want: 1, own: true},
	{spell: "Firearrow", dice: d(60), probe: spellsUp, want: 1, before: bearing("Speedart")},
	{spell: "Fireblade", dice: d(60), probe: sum(core.FlameDice, "Sword"), want: 3},
	{spell: "Glamour 3", dice: d(60), probe: level(table.Charm), want: 21, before: appearing(15)},
	{spell: "Glamour 3", dice: d(60), probe: level(table.Charm), want: 8, before: appearing(4)},
	{spell: "Glamour 2", dice: d(60), probe: noted("unrecognizable"), want: 1, before: appearing(4)},
	{spell: "Glamour 3", dice: d(60), probe: noted("unrecognizable"), want: 0, before: appearing(15)},
	{spell: "Control Man Spirit", dice: d(60), probe: spellsUp, want: 0},
	{spell: "Control Man Spirit", dice: d(60, 60), probe: spellsUp, want: 1, before: drainedGhost},
	{spell: "Detect Gold", dice: d(60), probe: sum(spells.Detection), want: 1, own: true},
	{spell: "Endurance 2", dice: d(60), probe: func(s *sheet.Sheet) int { return s.Fatigue + spellsUp(s) }, want: 0, before: tired(2)},
	{spell: "Endurance 3", dice: d(60), probe: sum(core.Stamina), want: 2, before: tired(1)},
	{spell: "Second Sight", dice: d(60), probe: count(spells.SecondSight), want: 1},
	{spell: "Heal 2", dice: d(60), probe: damage, want: 1, before: wounded("chest", 3)},
	{spell: "Heal 7", dice: d(60), probe: damage, want: 3, before: wounded(core.General, 3)},
	{spell: "Heal 8", dice: d(60), probe: damage, want: 2, before: wounded(core.General, 3)},
	{spell: "Heal 6", dice: d(60, 60), probe: func(s *sheet.Sheet) int { return len(s.Maimed) }, want: 0, before: maimed, with: "limb"},
	{spell: "Ironhand 2", dice: d(60), probe: sum(table.OnDamage, "natural"), want: 2},
	{spell: "Mobility 3", dice: d(60), probe: sum(core.OnMove), want: 3},
	{spell: "Multimissile 3", dice: d(60), probe: sum(table.ExtraShot, "Bow"), want: 3},
	{spell: "Multimissile 4", dice: d(60), probe: sum(table.ExtraShot, "Arbalest"), want: 2, before: armed("Arbalest 3d6+1 missile")},
	{spell: "Parry 2", dice: d(60), probe: chance(50, "parry", "Shield"), want: 60},
	{spell: "Peaceful Cut", dice: d(60, 60), probe: (*sheet.Sheet).MagicPoints, want: 11, own: true},
	{spell: "Protection 2", dice: d(60), probe: sum(table.OnArmor), want: 4, before: bearing("Protection 4")},
	{spell: "Repair 2", dice: d(60, 10, 10), probe: spellsUp, want: 0},
	// A broadsword has 10 armor points, and loses one to the scar.
	{spell: "Repair 1", dice: d(60, 4), probe: pointsLeft, want: 6, before: carrying("Broadsword damaged 7")},
	{spell: "Repair 2", dice: d(60, 10, 10), probe: pointsLeft, want: 9, before: carrying("Broadsword damaged 10")},
	{spell: "Breathe Air/Water", probe: count(core.Airless, "water"), want: 1},
	{spell: "Shimmer 2", dice: d(60), probe: chance(30, "Dodge"), want: 50},
	{spell: "Silence 2", dice: d(60), probe: chance(30, "Sneak"), want: 60},
	{spell: "Sleep", dice: d(60, 50), probe: helpless, want: 1},
	{spell: "Slow 2", dice: d(60, 50), probe: sum(core.OnMove), want: -2},
	{spell: "Speedart", dice: d(60), probe: chance(50, "attack", "Bow"), want: 65},
	{spell: "Spirit Screen 3", dice: d(60), probe: sum(spells.SpiritDefense), want: 6},
	{spell: "Strength 2", dice: d(60), probe: level(table.Strength), want: 18},
	{spell: "Strength 2", dice: d(60), probe: chance(0, "manipulation"), want: 5, before: bearing("Coordination 1")},
	{spell: "Vigor 2", dice: d(60), probe: (*sheet.Sheet).HitPoints, want: 13},
	{spell: "Visibility", dice: d(60), probe: func(s *sheet.Sheet) int { return s.Effects[0].Magic.Effect + s.Effects[0].Magic.Backing },
		want: 12, before: ghostly},

	{spell: "Absorption 2", probe: sum(spells.Absorption), want: 4},
	{spell: "Berserk", probe: chance(40, "attack", "melee"), want: 80, before: bearing("Fanaticism")},
	{spell: "Create Skeleton", dice: d(60), probe: level(table.Power), want: 10, with: "siz 21"},
	{spell: "Create Zombie", dice: d(61), probe: level(table.Power), want: 11, with: "siz 21"},
	{spell: "Create Zombie", dice: d(100), probe: level(table.Power), want: 9, with: "siz 21"},
	{spell: "Dismiss Magic 1", probe: sum(table.OnArmor), want: 3, before: bearing("Protection 5", "Strength 6")},
	{spell: "Dismiss Magic 2", probe: level(table.Strength), want: 15, before: bearing("Shield 1", "Strength 3")},
	{spell: "Divination", dice: d(60, 60), probe: func(s *sheet.Sheet) int { return s.Divine.Ready("Divination") }, want: 0},
	{spell: "Excommunication", dice: d(60), probe: func(s *sheet.Sheet) int { return len(s.Cults) }, want: 0},
	{spell: "Detect Truth", probe: count(spells.Truth), want: 1, own: true},
	{spell: "Fear", dice: d(50), probe: spellsUp, want: 1},
	{spell: "Fear", probe: spellsUp, want: 0, before: drained},
	{spell: "Illusory Motion 2", probe: noted("MV 6; fine work takes DEX × 4"), want: 1},
	{spell: "Soul Sight", probe: count(spells.SoulSight), want: 1},
	{spell: "Great Parry", probe: sum(table.ParryArmor, "Shield"), want: table.MaxLevel},
	{spell: "Heal Body", probe: damage, want: 0, before: wounded(core.General, 9)},
	{spell: "Heal Wound", probe: damage, want: 0, before: wounded("chest", 4)},
	{spell: "Illusory Odor 3", dice: d(49), probe: helpless, want: 1},
	{spell: "Illusory Sound 2", dice: d(61), probe: chance(50, "Listen"), want: 0},
	{spell: "Illusory Substance 2", probe: noted("2d4"), want: 1, own: true},
	{spell: "Illusory Taste 2", dice: d(60), probe: helpless, want: 0},
	{spell: "Impede Chaos", probe: sum(core.OnFace, table.Incoming, "chaos"), want: 5},
	{spell: "Lightning 2", dice: d(50, 2, 3, 12), probe: damage, want: 3, before: armored},
	{spell: "Madness", dice: d(11, 90), probe: count(table.Forbid, "attack"), want: 1},
	{spell: "Madness", dice: d(10), probe: chance(40, "attack", "melee"), want: 60},
	{spell: "Madness", dice: d(3, 4), probe: level(table.Intelligence), want: 8},
	{spell: "Madness", dice: d(3, 4), probe: days, want: 18},
	{spell: "Mindblast", dice: d(50), probe: days, want: 6},
	{spell: "Mindblast", dice: d(10, 3), probe: func(s *sheet.Sheet) int { return s.Wounds["head"] }, want: 3},
	{spell: "Mindlink", probe: count(spells.Linked), want: 1},
	{spell: "Reflection 2", probe: sum(spells.Reflection), want: 4},
	{spell: "Regrow Limb", dice: d(3), probe: days, want: 21, before: maimed, with: "fresh"},
	{spell: "Restore Health STR 3", probe: level(table.Strength), want: 12,
		before: func(_ *stage, who *table.Combatant) { sheet.Of(who).Lose(table.Strength, 2) }},
	{spell: "Resurrect", dice: d(60, 50, 3, 1, 1, 1), probe: level(table.Strength), want: 9, before: slain, with: "2 days"},
	{spell: "Resurrect", dice: d(60, 50), probe: dead, want: 0, before: slain},
	{spell: "Resurrect", dice: d(60, 51), probe: dead, want: 1, before: slain},
	{spell: "Sanctify 2", dice: d(60), probe: noted("15 m"), want: 1},
	{spell: "Sanctify 3", dice: d(60), probe: noted("22.5 m"), want: 1},
	{spell: "Sever Spirit", dice: d(50), probe: dead, want: 1},
	{spell: "Sever Spirit", dice: d(51, 4), probe: damage, want: 4},
	{spell: "Shield 2", probe: sum(table.OnArmor), want: 7, before: bearing("Protection 3")},
	{spell: "Spirit Block 2", probe: sum(spells.SpiritDefense), want: 20},
	{spell: "Sunspear", dice: d(1, 2, 3, 4), probe: damage, want: 7, before: armored},
	{spell: "Sureshot", probe: count(core.Sure, "attack", "Bow"), want: 1},
	{spell: "Thunderbolt", dice: d(1, 2, 3), probe: damage, want: 6, before: armored},
	{spell: "Thunderbolt", probe: damage, want: 0, before: bearing("Countermagic 5")},
	{spell: "Truemace", probe: sum(core.WeaponDice, "Mace", core.Melee), want: 1},
	{spell: "Truespear", probe: sum(core.WeaponDice, "Spear", core.Melee), want: 1},
	{spell: "Truesword", probe: sum(core.WeaponDice, "Sword", core.Melee), want: 1},
	{spell: "Cloudcall 3", probe: sum("cloud"), want: 3},
	{spell: "Cloudclear 3", probe: sum("cloud"), want: -3},
	{spell: "Warding 2", dice: d(60), probe: sum(spells.Barrier), want: 2},
}

func appearing(level int) func(*stage, *table.Combatant) {
	return func(_ *stage, who *table.Combatant) { sheet.Of(who).Characteristics[table.Charm] = level }
}

func drained(_ *stage, who *table.Combatant) { sheet.Of(who).SetMagicPoints(0) }

func tired(levels int) func(*stage, *table.Combatant) {
	return func(_ *stage, who *table.Combatant) { sheet.Of(who).Fatigue = levels }
}

func armed(weapon string) func(*stage, *table.Combatant) {
	return func(_ *stage, who *table.Combatant) { sheet.Of(who).Weapons = []string{weapon} }
}

func spellOf(line string) spells.Spell {
	name, _ := spells.CutPoints(line)
	spell, _ := rules.Find(nil, name)
	return spell
}

func TestSpells(t *testing.T) {
	for _, c := range spellCases {
		t.Run(c.spell, func(t *testing.T) {
			s := newStage(t)
			target := s.friend
			if spell := spellOf(c.spell); spell.Hostile {
				target = s.foe
			} else if spell.Reach == spells.Self || c.own || strings.HasPrefix(c.with, "siz") {
				// A corpse that is given by its SIZ has no sheet, so the caster's is probed.
				target = s.me
			}
			if c.before != nil {
				c.before(s, target)
			}
			s.invoke(table.Casting{Spell: s.know(c.spell), Manipulations: table.Manipulations{With: c.with}}, target, c.dice...)
			s.want("the figure", c.probe(sheet.Of(target)), c.want)
		})
	}
}

func TestEveryAutomatedSpellHasACase(t *testing.T) {
	// Extension has a test of its own, and the rest have cases beside their entries.
	covered := []string{
		"Extension", "Command", "Command Cult Spirit", "Create Ghost", "Find Enemy", "Float", "Initiation", "Summon", "Worship",
		"Bless Woad", "Bless Thunderstone", "Conceal", "Dark Walk", "Find", "Illusory Sight", "Path Watch",
		"Darkwall", "Extinguish", "Glue", "Ignite", "Light", "Lightwall",
	}
	for _, c := range spellCases {
		covered = append(covered, spellOf(c.spell).Base)
	}
	for _, c := range enchantments {
		covered = append(covered, spellOf(c.ritual).Base)
	}
	for _, book := range []spells.Book{spells.Battle, spells.Divine} {
		for _, spell := range book.Shelf.All(nil) {
			// A shaman's own spells are tested with shamanism.
			if spell.IsAutomated() && spell.Chapter != "Spirit Magic" && !slices.Contains(covered, spell.Name) {
				t.Errorf("%s has no case", spell.Name)
			}
		}
	}
}
