// Package harm is what a hit does, be it a weapon's or a spell's: damage, armor and the roll to stay up (pp. 28-33).
package harm

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// Magic tags a hit that a spell makes.
const Magic = "magic"

const cinematicLethality = 5

// Protection says what a hit must get through.
type Protection int

// The kinds of protection, most first.
const (
	AllArmor Protection = iota
	// NoMetal is all but metal armor.
	NoMetal
	OnlyMagic
	NoArmor
)

// A Hit has landed, and has yet to do its harm.
type Hit struct {
	Victim *table.Combatant
	// Level is at least a success.
	Level table.Level
	// Size is that of whatever dealt it.
	Size creatures.Size
	// HasImpact is a blow in melee, or one with as much weight behind it.
	HasImpact bool
	// Tags say what kind of hit it is, for the victim's modifiers.
	Tags []string
	// Terms are the dealer's modifiers, with the damage die among those OnDamage. Any OnArmor count for the victim.
	Terms table.Modifiers
	// Enchanted is how much of the damage is a spell's, which is all that an elemental feels. With the tag Magic, all is.
	Enchanted int
	Against   Protection
	Crushing  bool
}

// Die draws a damage die, as the dealer's modifiers change it.
func Die(sides int, dealer table.Modifiers, source dice.Source) table.Modifiers {
	face, other, reason := table.Twice(dealer, func() int { return source.Roll(sides) }, higher)
	terms := table.Modifiers{{Name: fmt.Sprintf("d%d", sides), Aspect: table.OnDamage, Amount: face}}
	if reason != nil {
		terms[0].Name += fmt.Sprintf(", not %d, with %s", other, reason.Name)
	}
	for _, raise := range dealer.Of(aspects.OnDamageDie) {
		terms = terms.With(table.OnDamage, raise.Name, min(raise.Amount, sides-terms.Sum(table.OnDamage)))
	}
	for _, extra := range dealer.Of(table.ExtraDie) {
		face, _, _ := table.Twice(dealer, func() int { return source.Roll(extra.Amount) }, higher)
		terms = terms.With(table.OnDamage, fmt.Sprintf("d%d, %s", extra.Amount, extra.Name), face)
	}
	return terms
}

// CoverDie draws the d6 of a shield against a missile, on which low is good (p. 19).
func CoverDie(bearer *sheet.Sheet, source dice.Source) int {
	face, _, _ := table.Twice(Luck(bearer), func() int { return source.Roll(6) }, func(a, b int) bool { return a < b })
	return face
}

// Luck is what has someone draw every die twice (p. 82).
func Luck(s *sheet.Sheet) table.Modifiers {
	return slices.Concat(s.Effects.BearingOn(table.BestOfTwo), s.Effects.BearingOn(table.WorstOfTwo))
}

// Maximum is Die for a hit that draws none.
func Maximum(sides int, dealer table.Modifiers) table.Modifiers {
	terms := table.Modifiers{}.With(table.OnDamage, "maximum", sides)
	for _, extra := range dealer.Of(table.ExtraDie) {
		terms = terms.With(table.OnDamage, extra.Name, extra.Amount)
	}
	return terms
}

// Add puts the result of Die or Maximum at the head of the terms. All but the weapon's own die is a spell's.
func (h *Hit) Add(die table.Modifiers) {
	h.Enchanted += die[1:].Sum(table.OnDamage)
	h.Terms = slices.Concat(die, h.Terms)
}

// losesToSize is true where a larger victim's size comes off the damage. Against any other hit it adds to the die for staying up:
// a missile or a spell has no impact to lose (pp. 31-32), and a critical has no minus (p. 33).
func (h *Hit) losesToSize() bool { return h.HasImpact && h.Level < table.Critical }

func higher(a, b int) bool { return a > b }

// Deal takes armor off a hit, and makes its victim stand up to the rest.
func Deal(fight *table.Fight, hit Hit, source dice.Source) table.Harm {
	victim := sheet.Of(hit.Victim)
	w := wound{Hit: hit, victim: victim, own: victim.Modifiers(slices.Concat(hit.Tags, []string{"stand"})...), source: source}
	damage := hit.Terms.Of(table.OnDamage)
	// Hit points stand for the size of those who have them.
	if hit.losesToSize() && victim.HitPoints == 0 {
		damage = slices.Concat(damage, w.bulk(table.OnDamage, -1))
	}
	w.Harm.Terms = slices.Concat(damage, w.armor())
	w.Through = max(0, w.Damage()-w.Harm.Terms.Sum(table.OnArmor))
	switch shrug, _ := w.own.Find(table.Shrug); {
	case victim.HitPoints > 0:
		w.wear()
	case w.Through == 0 || victim.Down || victim.Lifeless():
	case w.Through <= shrug.Amount:
		w.remark("shrugged off (%s)", shrug.Name)
	case !w.staysUp(fight.Settings.TiesStand) && !w.saved():
		w.drop()
	}
	for _, ended := range victim.Effects.Notice(append([]string{table.Struck}, hit.Tags...)...) {
		w.remark("%s ends", hit.Victim.Shown(ended))
	}
	return w.Harm
}

type wound struct {
	Hit
	table.Harm
	victim *sheet.Sheet
	// own are the victim's modifiers.
	own    table.Modifiers
	source dice.Source
}

func (w *wound) remark(format string, args ...any) {
	w.Remarks = append(w.Remarks, fmt.Sprintf(format, args...))
}

// bulk is what a larger victim's size is worth. Each level above a success cancels one class that it has over the dealer (p. 28).
// Against a hit without impact it is the table's own figure, whatever the dealer's size (p. 33).
func (w *wound) bulk(aspect table.Aspect, sign int) (terms table.Modifiers) {
	classes := w.victim.Size().Above(w.Size)
	cancelled := min(classes, int(w.Level-table.Success))
	if !w.HasImpact {
		classes = w.victim.Size().Above(creatures.HumanSize)
	}
	size := creatures.PerClass * max(0, classes-cancelled)
	slaying, _ := w.Hit.Terms.Find(aspects.Slaying)
	return terms.With(aspect, "size", sign*size).With(aspect, slaying.Name, -sign*min(size, slaying.Amount))
}

func (w *wound) armor() (terms table.Modifiers) {
	if w.Level >= table.Critical || w.Against == NoArmor {
		return nil
	}
	if w.Against != OnlyMagic {
		points := w.victim.Kind().Hide
		if w.Against == AllArmor || !w.victim.Armor.IsMetal(w.victim.Kind().Has(creatures.Mailed)) {
			points += w.victim.Armor.Points(w.Crushing)
		}
		pierce, _ := w.Hit.Terms.Find(aspects.Pierce)
		terms = terms.With(table.OnArmor, "", points).With(table.OnArmor, pierce.Name, -min(points, pierce.Amount))
	}
	return slices.Concat(terms, w.Hit.Terms.Of(table.OnArmor), w.own.Of(table.OnArmor))
}

// wear takes hit points, from those who have them instead of a roll to stay up (pp. 89, 137).
func (w *wound) wear() {
	if w.victim.Kind().Has(creatures.Elemental) && !slices.Contains(w.Tags, Magic) {
		w.Through = min(w.Through, max(0, w.Enchanted))
		if w.Through == 0 {
			w.remark("only magic harms it")
		}
	}
	w.victim.HitPointsLost += min(w.Through, w.victim.HitPoints)
	w.victim.HitPoints = max(0, w.victim.HitPoints-w.Through)
	if w.victim.HitPoints == 0 {
		w.victim.Down, w.Incapacitated = true, true
	}
}

func (w *wound) drop() {
	lethality := w.Hit.Terms.Sum(aspects.Lethality)
	if w.Level == table.Cinematic {
		lethality += cinematicLethality
	}
	w.victim.Drop(lethality)
	w.victim.Fall.Venom = w.Hit.Terms.Sum(aspects.Venom)
	w.Incapacitated = true
}
