package casting_test

import (
	"cmp"
	"slices"
	"testing"

	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// A spellCase has Ann cast one spell with a skill of 15, on a 10, and then checks what the book says that it does.
type spellCase struct {
	spell  string
	shape  table.Manipulations
	before []step
	// With no targets she casts it on herself. More are the dice after her 10.
	at      []role
	against string
	more    faces
	then    []step
}

func onSelf(spell string, then ...step) spellCase { return spellCase{spell: spell, then: then} }

// onBob is a spell that Bob fails to resist with a 5.
func onBob(spell string, then ...step) spellCase {
	return onSelf(spell, then...).on(bob).dice(5)
}

func (c spellCase) on(at ...role) spellCase       { c.at = at; return c }
func (c spellCase) dice(more ...int) spellCase    { c.more = more; return c }
func (c spellCase) after(setup ...step) spellCase { c.before = setup; return c }
func (c spellCase) effect(effect int) spellCase   { c.shape.Effect = effect; return c }
func (c spellCase) lasting(text string) spellCase { c.shape.Duration = text; return c }
func (c spellCase) ending(name string) spellCase  { c.against = name; return c }

func allCases() []spellCase {
	return slices.Concat(
		combatCases, skillCases, hostileCases, dispelCases, healingCases(), sorceryCases, defianceCases, figureCases, deedCases,
	)
}

func TestEachSpellDoesWhatTheBookSays(t *testing.T) {
	for _, c := range allCases() {
		t.Run(c.spell, func(t *testing.T) {
			wish := table.Casting{Spell: c.spell, Skill: 15, Against: c.against, Manipulations: c.shape}
			play(t, slices.Concat(c.before, []step{casts(ann, wish, append(faces{10}, c.more...), c.at...)}, c.then)...)
		})
	}
}

func TestEveryAutomatedSpellHasACase(t *testing.T) {
	cases := allCases()
	for _, spell := range spells.Shelf.All(nil) {
		covered := slices.ContainsFunc(cases, func(c spellCase) bool { return c.spell == spell.Name && len(c.then) > 0 })
		if spell.Sort() != spells.Story && !covered {
			t.Errorf("%s has no case", spell.Name)
		}
	}
}

func TestEveryStorySpellIsTrackedAndAdvisesTheGM(t *testing.T) {
	for _, spell := range spells.Shelf.All(nil) {
		if spell.Sort() != spells.Story {
			continue
		}
		t.Run(spell.Name, func(t *testing.T) {
			target, shown := bob, faces{10}
			if spell.Range == spells.Self || spell.OnCaster || spell.Inanimate || spell.Probes() {
				target = ann
			}
			if spell.Follows != "" {
				shown = append(shown, 10)
			}
			if spell.Harvest > 0 {
				shown = append(shown, 10)
			}
			wish := table.Casting{Spell: spell.Name, Skill: 15, Willing: true}
			if len(spell.Needs.Caster)+len(spell.Needs.Target) > 0 {
				wish.ByGM, wish.With = true, spells.Anyway
			}
			s := play(t, casts(ann, wish, shown, target))
			if tracked := len(*target(s).Effects()) > 0; tracked != (spell.Lasts != spells.Instant && !spell.Backward) {
				t.Errorf("it lasts %q, and tracked is %v", spell.Lasts, tracked)
			}
			advice := "For the GM: " + cmp.Or(spell.Note, spell.Judge, "?")
			if !slices.ContainsFunc(s.last.Account, func(step table.Step) bool { return step.Figures == advice || step.Text == advice }) {
				t.Error("it tells the GM nothing")
			}
		})
	}
}
