package table

// SurpriseGroup is the group of the effect that surprise is, and the tag of a blow on its bearer.
const SurpriseGroup = "surprise"

// IsSurprise reports whether an effect is what Startle gave.
func IsSurprise(effect Effect) bool { return effect.Group == SurpriseGroup }

// Startle has a combatant bear what surprise costs in this round, in place of any that they bore. The alert bear none.
func (f *Fight) Startle(who *Combatant, degree Surprise, cost Modifiers) error {
	if who.Effects().Remove(IsSurprise); degree == None || who.Sheet().Influences().Bearing().Has(Alert) {
		return nil
	}
	return who.Effects().Add(Effect{Name: string(degree), Group: SurpriseGroup, Modifiers: cost, Until: Expiry{Round: f.Round}})
}

// A Surprise is how far someone is caught off guard.
type Surprise string

// The degrees, mildest first.
const (
	WrongFooted Surprise = "wrong-footed"
	Surprised   Surprise = "surprised"
	Unaware     Surprise = "unaware"
)
