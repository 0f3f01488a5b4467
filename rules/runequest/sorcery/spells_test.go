package sorcery_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/sorcery"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// A measure is a figure of a casting's target, or of what was told.
type measure func(s *study, who *table.Combatant, told string) int

func of(figure func(*sheet.Sheet) int) measure {
	return func(_ *study, who *table.Combatant, _ string) int { return figure(sheet.Of(who)) }
}

func trait(key table.Characteristic) measure {
	return of(func(s *sheet.Sheet) int { return s.Characteristic(key) })
}

func sum(aspect table.Aspect, tags ...string) measure {
	return of(func(s *sheet.Sheet) int { return s.Modifiers(tags...).Sum(aspect) })
}

// skill measures a chance above what the bearer has for nothing.
func skill(name string) measure {
	return func(_ *study, who *table.Combatant, _ string) int {
		return chance(who, name) - sheet.Of(who).BaseChance(name)
	}
}

func says(words string) measure {
	return func(_ *study, _ *table.Combatant, told string) int { return min(1, strings.Count(told, words)) }
}

var (
	damage  = of((*sheet.Sheet).Damage)
	effects = of(func(s *sheet.Sheet) int { return len(s.Effects) })
	move    = of(func(s *sheet.Sheet) int { metres, _ := s.Move(); return metres })
)

func wounded(place string, points int) func(*study, *table.Invocation) {
	return func(s *study, _ *table.Invocation) { sheet.Of(s.friend).SetWound(place, points) }
}

func after(line string, faces ...int) func(*study, *table.Invocation) {
	return func(s *study, invocation *table.Invocation) {
		s.cast(line, invocation.At[0], faces...)
		s.own().Stored = nil
	}
}

type subject int

const (
	self subject = iota
	friend
	foe
)

// cases have their figures from the book. The casting roll of 50 comes before Dice.
var cases = []struct {
	Line    string
	On      subject
	Dice    []int
	Measure measure
	Want    int
	Before  func(*study, *table.Invocation)
}{
	{"Bless Sword 3", friend, nil, sum(table.OnSkill, "parry", "Broadsword"), 15, nil},
	{"Bless Spear 3", friend, nil, sum(table.OnSkill, "attack", "Broadsword"), 0, nil},
	{"Bless Plow 4; enc 12", friend, nil, skill("Craft (Farming)"), 10, nil},
	{"Call Cold 6; enc 2", self, nil, says("30° C colder"), 1, nil},
	{"Call Flame 2", foe, []int{50}, says("kindles one spot"), 1, nil},
	{"Call Heat 2", self, []int{3, 5}, says("8 intensity of heat"), 1, nil},
	{"Call Light 3; eyes", foe, []int{40, 50}, skill("Dodge"), -15, nil},
	{"Call Shadow 3", friend, nil, skill("Hide"), 15, nil},
	{"Detect Gold 3", self, nil, says("through 1.5 m"), 1, nil},
	{"Show Gold 3", self, nil, says("through 3 m"), 1, nil},
	{"Project Sight 2", self, nil, says("MV 2, through 2 m"), 1, nil},
	{"Enhance Darksense 2", self, nil, skill("Darksense Search"), 10, nil},
	{"Enhance Sight 3", self, nil, skill("Search"), 15, nil},
	{"Enhance Hearing 2", self, nil, skill("Listen"), 10, nil},
	{"Enhance Smell 2", self, nil, skill("Scent"), 10, nil},
	{"Enhance Touch 2", self, nil, skill("Feel"), 10, nil},
	{"Enhance Taste 2", self, nil, skill("Taste"), 10, nil},
	{"Increase STR 7", friend, nil, trait("str"), 20, nil},
	{"Increase CON 2", friend, nil, trait("con"), 16, nil},
	{"Increase DEX 2", friend, nil, trait("dex"), 14, nil},
	{"Increase APP 2", friend, nil, trait("cha"), 14, nil},
	{"Increase MV 2", friend, nil, move, 7, nil},
	{"Resist Damage 4", friend, nil, sum(core.ResistDamage), 4, nil},
	{"Treat Wounds 4", friend, nil, skill("First Aid"), 20, nil},
	{"Treat Wounds 4", friend, nil, sum(core.OnFirstAid), 4, nil},

	{"Animate Stone 6; move 2", self, nil, says("12 SIZ, 4d2 damage, 6 hit points, 3 armor · MV 3 · acts at 48%"), 1, nil},
	{"Boost Damage 4; enc 7", friend, nil, sum(table.OnDamage, "Broadsword"), 3, nil},
	{"Boost Range 3", friend, nil, says("+30% range"), 1, nil},
	{"Boost Range 3", friend, nil, sum(core.OnRange, "Bow"), 30, nil},
	{"Restore Bronze 3", friend, nil, says("3 mended, 8 of 10"), 1, func(s *study, _ *table.Invocation) {
		sheet.Of(s.friend).Weapons = []string{"Broadsword damaged 5"}
	}},
	{"Castback 5", friend, nil, sum(spells.Castback), 5, nil},
	{"Cast Confusion 3", foe, []int{50, 50}, sum(core.Forget, "skill"), 30, nil},
	{"Cast Courage 3", foe, []int{50, 50}, sum(core.Effort, "parry"), 1, nil},
	{"Cast Desire 3", foe, []int{50, 10}, says("realizes"), 1, nil},
	{"Cast Fear 3", foe, []int{50, 50}, sum(core.Effort, "attack"), 1, nil},
	{"Cast Fear 5", foe, []int{50, 50}, says("−3 MV towards"), 1, after("Cast Courage 2", 50, 50, 50)},
	{"Cast Fear 2", foe, []int{50, 50}, sum(core.OnAdvance), -2, nil},
	{"Cast Courage 2", foe, []int{50}, sum(core.OnAdvance), -3, after("Cast Fear 5", 50, 50, 50)},
	{"Cast Courage 2", foe, []int{50, 50}, sum(core.OnRetreat), -2, nil},
	{"Resist Disease 3", friend, nil, sum(table.OnSkill, "disease"), 15, nil},
	{"Resist Poison 3", friend, nil, sum(harm.Antidote), 9, nil},
	{"Conceal Soul 3", friend, nil, sum(sheet.Veil), 6, nil},
	{"Mystic Vision 3", friend, nil, sum(spells.MysticVision), 3, nil},
	{"Conceal Life 3", friend, nil, says("up to 3"), 1, nil},
	{"Conceal Object 2", friend, nil, skill("Conceal"), 30, nil},
	{"Conceal Self 2", friend, nil, skill("Hide"), 30, nil},
	{"Conceal Sound 2", friend, nil, skill("Sneak"), 30, nil},
	{"Decrease STR 2", foe, []int{50}, trait("str"), 6, nil},
	{"Decrease CON 2", foe, []int{50}, trait("con"), 8, nil},
	{"Decrease DEX 2", foe, []int{90}, trait("dex"), 6, nil},
	{"Decrease APP 2", foe, []int{91}, trait("cha"), 10, nil},
	{"Decrease MV 2", foe, []int{50}, move, 3, nil},
	{"Decrease Vigor 5", foe, []int{50}, of(func(s *sheet.Sheet) int { return s.Fatigue }), 2, nil},
	{"Increase Vigor 3", friend, nil, sum(core.Stamina), 2, func(s *study, _ *table.Invocation) { sheet.Of(s.friend).Fatigue = 1 }},
	{"Dominate Human 5", foe, []int{50}, effects, 1, nil},
	{"Dominate Human 4", foe, []int{50}, effects, 0, nil},
	{"Fly 6; move 2", friend, nil, says("MV 6"), 1, nil},
	{"Fly 3", friend, nil, effects, 0, nil},
	{"Illusion of Darksense 3; move 2", self, nil, says("MV 4"), 1, nil},
	{"Illusion of Sight 4; move 1", self, nil, says("covers 6 SIZ · MV 2"), 1, nil},
	{"Illusion of Smell 6", foe, []int{50, 49}, says("Nauseated"), 1, nil},
	{"Illusion of Taste 5", foe, []int{50, 60}, says("Nauseated"), 0, nil},
	{"Illusion of Sound 4", foe, []int{50, 61}, says("Deafened for 4 minutes"), 1, nil},
	{"Illusion of Touch 3", foe, []int{50, 2, 1, 2, 12}, damage, 5, nil},
	{"Invoke Fire 3", foe, []int{50, 12}, damage, 3, nil},
	{"Neutralize Magic 5", friend, []int{60}, effects, 0, after("Increase STR 3", 50)},
	{"Neutralize Magic 5", friend, []int{61}, effects, 1, after("Increase STR 3", 50)},
	{"Palsy 2", foe, []int{50, 5}, says("Palsy (left leg)"), 1, nil},
	{"Palsy 2", foe, []int{50, 12}, effects, 0, nil},
	{"Call Cold 4; rounds 2", friend, []int{12}, damage, 4, nil},
	{"Call Cold 2; rounds 2", friend, nil, damage, 0, nil},
	{"Bind 3", self, nil, sum("bind"), 15, nil},
	{"Protective Circle 4", friend, nil, sum(spells.ResistMagic), 4, nil},
	{"Regain Life 3", friend, nil, damage, 1, wounded("chest", 4)},
	{"Regain Life 3", friend, nil, damage, 3, wounded(core.General, 4)},
	{"Regenerate 3", friend, nil, says("for 1 hour"), 1, nil},
	{"Remove Life 4", foe, []int{50}, damage, 4, nil},
	{"Resist Bleeding 3", friend, nil, of(func(s *sheet.Sheet) int { return s.Effects[0].Magic.Points - len(s.Bleeding) }), 1,
		func(s *study, _ *table.Invocation) { sheet.Of(s.friend).Bleeding = []string{"chest", "head"} }},
	{"Resist Death 3", friend, nil, sum(core.OnDeath), 6, nil},
	{"Resist Death 3", friend, nil, sum(spells.OnResistance, "death"), 3, nil},
	{"Resist Magic 3", friend, nil, sum(spells.ResistMagic), 3, nil},
	{"Shapechange Human To Wolf 4", foe, []int{20}, effects, 1, nil},
	{"Shapechange Human To Wolf 4", foe, []int{21}, effects, 0, nil},
	{"Skin of Life 4", friend, nil, effects, 1, nil},
	{"Smother 3", foe, []int{50, 1, 3, 2}, damage, 6, nil},
	{"Smother 5", friend, []int{50, 2}, damage, 2, after("Skin of Life 4", 50)},
	{"Tap STR 7", foe, []int{40, 50}, trait("str"), 3, nil},
	{"Telekinesis 4; move 1", self, nil, says("moves 6 SIZ · MV 2"), 1, nil},
	{"Teleport 3", friend, nil, says("too large"), 1, nil},

	{"Open Seas", self, nil, says("the ship may sail"), 1, nil},
	{"Telepathy 1", friend, nil, says("speaks mind to mind"), 1, nil},
	{"Solace", self, nil, says("in Solace in Glory"), 1, func(s *study, _ *table.Invocation) { s.own().Dead = true }},
	{"Apprentice Bonding", friend, nil, trait("pow"), 9, func(s *study, invocation *table.Invocation) {
		invocation.Willing, sheet.Of(s.friend).Characteristics[table.Intelligence] = true, 20
	}},
	{"Banishment", self, nil, says("laid to rest"), 1, nil},
	{"Blessing; 3 hours", self, nil, says("takes 3 hours"), 1, nil},
	{"Curse; 2 days", self, nil, says("takes 2 days"), 1, nil},
	{"Worship Invisible God; each 2", friend, nil, of((*sheet.Sheet).MagicPoints), 8, func(_ *study, invocation *table.Invocation) {
		invocation.Willing = true
	}},
	{"Armoring Enchantment 2; Broadsword", self, []int{3, 4}, of(func(s *sheet.Sheet) int { return s.Relics[0].Power }), 7, nil},
	{"Binding Enchantment 2; Ring, release", self, nil, trait("pow"), 14, nil},
	{"Binding Enchantment 1; Ring, area, for troll, spares elf", self, nil, trait("pow"), 14, nil},
	{"Divination Astrology 3", self, nil, says("The GM says"), 1, nil},
	{"Enchant Iron 2; Broadsword", self, nil, says("20 ENC"), 1, nil},
	{"Enchant Homing Circle 2", self, nil, says("42 SIZ"), 1, nil},
	{"Enchant Low Magic 3", self, nil, skill("Call Light"), 133, matrixOf("Call Light")},
	{"Enchant High Magic 3", self, nil, skill("Palsy"), 103, matrixOf("Palsy")},
	{"Enchant High Magic 3", self, nil, skill("Fly"), 88, matrixOf("Fly")},
	{"Form/Set Iron 8; pow 1", self, nil, says("one level better, for 8 hours"), 1, nil},
	{"Summon Ghost 12", self, nil, says("stunned for at least 1 round"), 1,
		func(_ *study, invocation *table.Invocation) { invocation.Power = 12 }},
}

func matrixOf(spell string) func(*study, *table.Invocation) {
	return func(s *study, invocation *table.Invocation) { s.own().Skills[spell], invocation.Against = 73, spell }
}

func TestEachSpellDoesWhatTheBookSays(t *testing.T) {
	for _, c := range cases {
		t.Run(c.Line, func(t *testing.T) {
			s := newStudy(t)
			who := []*table.Combatant{s.wizard, s.friend, s.foe}[c.On]
			invocation := s.invocation(c.Line, who)
			if c.On == self {
				invocation.At = nil
			}
			if c.Before != nil {
				c.Before(s, &invocation)
			}
			var told strings.Builder
			for _, step := range s.invoke(invocation, append([]int{50}, c.Dice...)...).Account {
				fmt.Fprintln(&told, step.Text, step.Figures)
			}
			if got := c.Measure(s, who, told.String()); got != c.Want {
				t.Errorf("got %d, want %d, after:\n%s", got, c.Want, &told)
			}
		})
	}
}

func TestEveryAutomatedSpellHasACaseAndEveryOtherIsPaidFor(t *testing.T) {
	// The rituals of familiars have their own command and test.
	tested := []string{"Awaken Familiar", "Create Familiar"}
	for _, c := range cases {
		line, _, _ := strings.Cut(c.Line, ";")
		name, _ := spells.CutPoints(line)
		spell, _ := sorcery.Book.Get(nil, name)
		tested = append(tested, spell.Base)
	}
	for _, spell := range sorcery.Book.Shelf.All(nil) {
		if spell.IsAutomated() {
			if !slices.Contains(tested, spell.Name) {
				t.Errorf("%s has no case", spell.Name)
			}
			continue
		}
		s := newStudy(t)
		name := strings.TrimSpace(spell.Name + prose.If(spell.Qualifier != "", " Gold"))
		s.expect(name+"'s cost", s.cast(name+" 2", nil, 50).Cost, 2)
		if lasting := spell.Timing != spells.Instant; lasting != (len(s.own().Effects) == 1) {
			t.Errorf("%s leaves %v", name, s.own().Effects.Names())
		}
	}
}
