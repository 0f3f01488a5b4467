package casting_test

import (
	"slices"
	"testing"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/dice/dicetest"
	"lawspeaker/rules/firesword"
	"lawspeaker/rules/firesword/casting"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// A stage is the first round of a fight between Ann and Bob, who have 12 in each characteristic, 15 in each skill, and no armor.
type stage struct {
	*testing.T
	game     firesword.Game
	fight    *table.Fight
	ann, bob *table.Combatant
	last     table.Cast
}

// A step does something on a stage, or checks it.
type step func(*stage)

// A role picks someone on a stage.
type role func(*stage) *table.Combatant

func ann(s *stage) *table.Combatant { return s.ann }
func bob(s *stage) *table.Combatant { return s.bob }

type faces = []int

func play(t *testing.T, steps ...step) *stage {
	t.Helper()
	s := &stage{T: t, fight: &table.Fight{ID: 1, Settings: table.Settings{NoFumbles: true}}}
	s.ann, s.bob = s.person("Ann", table.Party), s.person("Bob", table.Foes)
	s.game.Begin(s.fight)
	for _, do := range steps {
		do(s)
	}
	return s
}

func (s *stage) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *stage) person(name string, side table.Side) *table.Combatant {
	own := sheet.New(nil)
	own.Name, own.Titles, own.Skills = name, []string{"Initiate (Vijeta)"}, map[string]int{}
	own.Weapons = []string{"Spear", "Sword", "Axe", "Mace", "Javelin", "Bow", "Lance"}
	own.Characteristics = map[table.Characteristic]int{}
	for _, key := range table.Characteristics {
		own.Characteristics[key] = 12
	}
	for _, skill := range append([]string{"Cult Lore (Vijeta)"}, skills.Shelf.Names(nil)...) {
		own.Skills[skill] = 15
	}
	s.must(table.Tidy(own))
	who := &table.Combatant{Name: name, Side: side, Character: &table.Character{Sheet: own}, State: s.game.NewState()}
	s.must(s.fight.Join(who, false))
	return who
}

// draws gives something exactly these faces, and fails if it draws more or fewer.
func (s *stage) draws(shown faces, use func(dice.Source)) {
	s.Helper()
	use(dicetest.Exactly(s, shown...))
}

func (s *stage) expect(what string, got, want int) {
	s.Helper()
	if got != want {
		s.Errorf("%s is %d, want %d", what, got, want)
	}
}

func (s *stage) invoke(caster role, wish table.Casting, targets []role) table.Invocation {
	invocation := table.Invocation{Casting: wish, Caster: caster(s)}
	for _, target := range targets {
		invocation.At = append(invocation.At, target(s))
	}
	return invocation
}

func casts(caster role, wish table.Casting, shown faces, targets ...role) step {
	return func(s *stage) {
		s.draws(shown, func(source dice.Source) {
			var err error
			s.last, err = casting.Rules{}.Cast(s.fight, s.invoke(caster, wish, targets), source)
			s.must(err)
		})
	}
}

// given puts a spell on someone, as the GM would.
func given(who role, spell string, effect int) step {
	return casts(who, table.Casting{Spell: spell, Skill: 15, Free: true, Manipulations: table.Manipulations{Effect: effect}}, nil, who)
}

func edit(who role, change func(*sheet.Sheet)) step {
	return func(s *stage) { change(sheet.Of(who(s))) }
}

func champion(who role) step {
	return edit(who, func(own *sheet.Sheet) { own.Titles = []string{"Champion (Vijeta)"} })
}

// wields chooses the weapon on which a spell is cast.
func wields(who role, weapon string) step {
	return func(s *stage) { who(s).Order.Weapon = weapon }
}

func species(who role, name string) step {
	return edit(who, func(own *sheet.Sheet) { own.Species = name })
}

func wears(who role, armor string) step {
	return func(s *stage) {
		fields := sheet.Of(who(s)).Details()
		s.must(fields[slices.IndexFunc(fields, func(field table.Field) bool { return field.Name == "Armor" })].Set(armor))
	}
}

// extra is a further foe, who joins when first needed.
func extra(name string) role {
	return func(s *stage) *table.Combatant {
		if at := slices.Index(s.fight.Names(), name); at >= 0 {
			return s.fight.Combatants[at]
		}
		return s.person(name, table.Foes)
	}
}

// magicPhase resolves that phase of this round, and nextRound that of the next.
func magicPhase(shown ...int) step {
	return func(s *stage) {
		s.fight.Phase = casting.Hooks.Phase
		s.draws(shown, func(source dice.Source) { casting.Hooks.Resolve(s.fight, source) })
	}
}

func nextRound(shown ...int) step {
	return func(s *stage) {
		s.game.Begin(s.fight)
		magicPhase(shown...)(s)
	}
}
