package magic_test

import (
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/magic"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

var rules = casting.Rules{Arts: []casting.Art{magic.Divine, magic.Battle}}

// A stage has a priest of Orlanth, a friend and a foe. Each has 12 in everything, and so casts on 60 and overcomes on 50.
type stage struct {
	*testing.T
	fight           *table.Fight
	me, friend, foe *table.Combatant
}

func newStage(t *testing.T) *stage {
	t.Helper()
	s := &stage{T: t, me: person("Me", table.Party), friend: person("Friend", table.Party), foe: person("Foe", table.Foes)}
	s.fight = &table.Fight{Combatants: []*table.Combatant{s.me, s.friend, s.foe}}
	for _, who := range []*table.Combatant{s.me, s.friend} {
		sheet.Of(who).Cults = []sheet.Membership{{Cult: "Orlanth", Rank: cults.Priest}}
	}
	return s
}

func person(name string, side table.Side) *table.Combatant {
	s := sheet.New(nil)
	s.Name, s.Characteristics = name, map[table.Characteristic]int{}
	for _, key := range table.Characteristics {
		s.Characteristics[key] = 12
	}
	s.Skills = map[string]int{"Ceremony": 60, "Enchant": 60, "First Aid": 60, "Craft (Butchery)": 60}
	s.Weapons = []string{"Sword 1d8+1 AP 10", "Mace 1d10", "Spear 1d6+1", "Bow 1d6+1", "Shield AP 12"}
	return &table.Combatant{Name: name, Side: side, Own: s}
}

func (s *stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *stage) want(what string, got, want int) {
	s.Helper()
	if got != want {
		s.Errorf("%s = %d, want %d", what, got, want)
	}
}

// rolling runs a rule that must draw exactly these faces.
func (s *stage) rolling(faces []int, rule func(dice.Source) error) {
	s.Helper()
	script := &counted{Script: dice.NewScript(faces, nil)}
	s.must(rule(script))
	s.must(script.Err())
	s.want("dice drawn", script.drawn, len(faces))
}

type counted struct {
	*dice.Script
	drawn int
}

func (c *counted) Roll(sides int) int {
	c.drawn++
	return c.Script.Roll(sides)
}

// know gives Me a spell, and returns its line.
func (s *stage) know(line string) string {
	s.Helper()
	name, points := spells.CutPoints(line)
	spell, err := rules.Find(nil, name)
	s.must(err)
	list := &sheet.Of(s.me).Divine
	if spell.Kind == spells.Battle.Kind {
		list = &sheet.Of(s.me).Battle
	}
	s.must(list.Add(sheet.Holding{Name: spell.Name, Points: max(points, spell.Least())}))
	return line
}

// cast has Me cast a spell that is given to them for the purpose.
func (s *stage) cast(line string, at *table.Combatant, faces ...int) table.Cast {
	s.Helper()
	return s.invoke(table.Casting{Spell: s.know(line)}, at, faces...)
}

func (s *stage) invoke(wanted table.Casting, at *table.Combatant, faces ...int) (cast table.Cast) {
	s.Helper()
	s.rolling(faces, func(source dice.Source) (err error) {
		cast, err = rules.Cast(s.fight, table.Invocation{Casting: wanted, Caster: s.me, At: []*table.Combatant{at}}, source)
		return err
	})
	return cast
}

// put has the GM put spells on someone.
func (s *stage) put(who *table.Combatant, lines ...string) {
	s.Helper()
	for _, line := range lines {
		_, err := rules.Cast(s.fight, table.Invocation{
			Casting: table.Casting{Spell: line, Free: true}, Caster: who, At: []*table.Combatant{who},
		}, nil)
		s.must(err)
	}
}

// rite runs one of Me's.
func (s *stage) rite(run func(*sheet.Rite) error, faces ...int) {
	s.Helper()
	s.rolling(faces, func(source dice.Source) error { return run((&sheet.Rite{Fight: s.fight, Source: source}).By(s.me)) })
}

func (s *stage) pass(span table.GameTime, who *table.Combatant) {
	since := s.fight.Now
	s.fight.Now += span
	for _, hooks := range magic.Hooks {
		if hooks.TimePasses != nil {
			hooks.TimePasses(s.fight, who, since, nil)
		}
	}
}

// A probe reads one figure off a sheet.
type probe func(*sheet.Sheet) int

func sum(aspect table.Aspect, tags ...string) probe {
	return func(s *sheet.Sheet) int { return s.Modifiers(tags...).Sum(aspect) }
}

func count(aspect table.Aspect, tags ...string) probe {
	return func(s *sheet.Sheet) int { return len(s.Modifiers(tags...).Of(aspect)) }
}

func level(key table.Characteristic) probe {
	return func(s *sheet.Sheet) int { return s.Characteristic(key) }
}

// chance is that of a skill of some level, with these tags.
func chance(skill int, tags ...string) probe {
	return func(s *sheet.Sheet) int { return core.Chance(table.Ability{Level: skill}, s.Modifiers(tags...)) }
}

func spellsUp(s *sheet.Sheet) int { return len(s.Effects) }

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
