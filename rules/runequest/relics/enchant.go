package relics

import (
	"cmp"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

type Sort string

const (
	Armoring Sort = "armoring"
	Binding  Sort = "binding"
	Matrix   Sort = "matrix"
	Metal    Sort = "metal"
	// Restriction only adds conditions to an item.
	Restriction Sort = "conditions"
)

var Sorts = []Sort{Armoring, Binding, Matrix, Metal, Restriction}

// encPerPower is how much metal a point of POW enchants.
const encPerPower = 10

// A Work is an enchantment to be made.
type Work struct {
	Sort Sort
	Item string
	// Owner has the weapon, armor or hit location of an armoring. It is nil for the enchanter's own.
	Owner *table.Combatant
	// Power is what goes into the enchantment itself, before its terms.
	Power int
	// Subject is the metal, and Spell what a matrix is to hold.
	Subject string
	Spell   spells.Spell
	// Cult is the god whose ritual makes a binding, if any.
	Cult string
	// ENC is the weight of metal, where it is given.
	ENC int
	Terms
}

func (w Work) weight(s *sheet.Sheet) int { return cmp.Or(encOf(s, w.Item), w.ENC) }

// Cost is all the POW that the work takes.
func (w Work) Cost() int { return w.bareCost() + w.Terms.Cost() }

func (w Work) bareCost() int {
	if w.Release {
		return 2 * w.Power
	}
	return w.Power
}

// Refines reports whether the work only adds sharing or sight to a binding that the enchanter has.
func (w Work) Refines(s *sheet.Sheet) bool {
	old := s.Relic(w.Item)
	return w.Sort == Binding && w.Power == 0 && (w.Share || w.Sight) && !w.Release && old != nil && old.Kind == sheet.SpiritTrap
}

// captive is the spell spirit in the enchanter's fetch that a matrix can take in place of their own spell, or nil.
func (w Work) captive(s *sheet.Sheet) *sheet.Spirit {
	return table.First(s.Spirits, func(spirit sheet.Spirit) bool {
		return w.Spell.Kind == spells.Battle.Kind && spirit.Trapped && spirit.Spell == w.Spell.Name && spirit.Size == w.Power
	})
}

// rituals names the spells that can do the work.
func (w Work) rituals() []string {
	switch {
	case w.Sort == Armoring:
		return []string{"Armoring Enchantment"}
	case w.Sort == Binding:
		return []string{"Binding Enchantment"}
	case w.Sort == Metal:
		return []string{"Enchant " + w.Subject}
	case w.Spell.Kind == spells.Divine.Kind:
		return []string{"Divine Magic Spell Enchantment"}
	default:
		return []string{"Cult Magic Spell Enchantment", "Spell Matrix Enchantment"}
	}
}

// Enchant performs the ritual, by divine magic or spirit magic, with a roll of Enchant.
func Enchant(r *sheet.Rite, w Work, ceremony int) error {
	if reason := r.Sheet.Forbidding(core.Casting); reason != "" {
		return refusal.Newf("%s keeps %s from casting an enchantment.", reason, r.Who.Name)
	}
	if r.Sheet.IsAdrift() {
		return refusal.Newf("%s is out of the body, and can cut no runes. /spirit return comes first.", r.Who.Name)
	}
	owner := cmp.Or(w.Owner, r.Who)
	if owner != r.Who && !r.ByGM {
		return refusal.Newf("That cuts runes into what is %s's. If they are willing, the GM can cast it for %s.", owner.Name, r.Who.Name)
	}
	err := cmp.Or(casting.Undisturbed(r.Who), w.Check(sheet.Of(owner)), table.Afford(r.Who, w.Cost()),
		casting.CheckCeremony(r.Who, ceremony))
	if err != nil {
		return err
	}
	w.Force = r.Sheet.MagicPoints()
	spiritMagic, err := spendRitual(r, w)
	if err != nil {
		return err
	}
	if ritual := r.Sheet.Divine.Of(w.rituals()[0]); ritual != nil && !spiritMagic {
		w.Cult = r.Sheet.CultOf(*ritual)
	}
	roll := casting.Try(r, "", r.Sheet.Ability("Enchant", core.Casting), table.Modifiers{}.With(table.OnSkill, "Ceremony", ceremony))
	r.Add(casting.Offer(r.Who, w.Cost(), casting.OfferLevel(roll, spiritMagic)))
	r.TellTime("The ritual", table.Hour*table.GameTime(w.Cost()))
	if !roll.Succeeded() {
		return r.Fail("%s fails to enchant %s.", r.Who.Name, w.Item)
	}
	r.Sheet.EnchantedPower += w.Cost()
	account, err := Make(owner, w, r.Source)
	r.Add(account)
	if w.Sort != Restriction {
		ritual, _ := spells.Divine.Get(r.Sheet.Homebrew, w.rituals()[0])
		r.Refer(ritual.Heading())
		r.AskGM("Its runes must be cut, scarred or tattooed into something solid. If they are destroyed, so is the enchantment.")
	}
	r.Conclude("%s enchants %s.", r.Who.Name, w.Item)
	return err
}

// Check refuses an item or conditions that the enchantment cannot have.
func (w Work) Check(s *sheet.Sheet) error {
	if _, err := names.Tidy("relic", w.Item); err != nil {
		return refusal.Newf("Name the item, in at most %d characters: item:Broadsword", names.MaxLength)
	}
	old := s.Relic(w.Item)
	switch {
	case w.Sort == Restriction && (old == nil || w.Terms.Cost() == 0):
		return refusal.Newf("Name one of %s's magic items, and a condition to add: conditions:users not Ysolde", s.Name)
	case old != nil && !s.MayUse(*old):
		return refusal.Newf("Only someone who can use %s can add to it.", old.Name)
	case w.Sort == Armoring && len(s.LocationsUnder(w.Item)) > 1:
		return refusal.Newf("One armoring covers one hit location, and %s covers several. Name one of them: item:%[1]s %s",
			w.Item, s.LocationsUnder(w.Item)[0])
	case w.Sort == Metal && isOfOtherMetal(s, w.Item, w.Subject):
		return refusal.Newf("%s is of another metal. Enchant %s works only on its own.", w.Item, w.Subject)
	case w.Sort == Metal && w.weight(s) > encPerPower*w.Power:
		return refusal.Newf("%s is %d ENC, and each point of POW enchants %d. Give more power.", w.Item, w.weight(s), encPerPower)
	case w.Sort == Matrix && (w.Power < w.Spell.Least() || (!w.Spell.Variable && w.Power != w.Spell.Least())):
		return refusal.Newf("A matrix of %s takes %d POW.", w.Spell.Name, w.Spell.Least())
	case w.Sort == Matrix && s.Holdings(w.Spell.Kind).Ready(w.Spell.Name) < w.Power && w.captive(s) == nil:
		return refusal.Newf("%s needs %s of %s ready, and loses them to the matrix.", s.Name, casting.Points(w.Power), w.Spell.Name)
	}
	return w.checkTerms(s, *cmp.Or(old, &sheet.Relic{}))
}

// spendRitual takes a point of a stackable divine ritual for each point of POW, or else the magic points of a shaman's.
func spendRitual(r *sheet.Rite, w Work) (spiritMagic bool, err error) {
	if w.Sort == Restriction {
		return false, nil
	}
	s, needed := r.Sheet, 1
	for _, name := range w.rituals() {
		if spell, listed := spells.Divine.Get(s.Homebrew, name); listed {
			needed = spell.Least()
			if spell.Variable {
				needed = max(1, w.Power)
			}
			if source := s.DivineSource(spell.Name, needed); source.Ready(spell.Name) >= needed {
				source.Spend(spell.Name, needed, false)
				return false, nil
			}
		}
		// A shaman's armoring is for bodies, and is cast as a spell.
		spell, _ := spells.Battle.Get(s.Homebrew, name)
		if w.Sort == Armoring || s.Battle.Ready(spell.Name) == 0 {
			continue
		}
		// Each point of its intensity allows a point of POW.
		needed = max(1, w.bareCost())
		if s.Battle.Ready(spell.Name) < needed || s.MagicPoints()+s.Reserved() <= needed {
			return false, refusal.Newf("That takes %s of %s, and as many magic points to spare.", casting.Points(needed), spell.Name)
		}
		rest, reserves := s.DrawReserves(needed)
		if len(reserves) > 0 {
			r.Figured(r.Who, "", strings.Join(reserves, ", "))
		}
		r.Add(casting.Drain(r.Who, rest))
		return true, nil
	}
	return false, refusal.Newf("That takes %s of %s, ready to cast.", casting.Points(needed), w.rituals()[0])
}
