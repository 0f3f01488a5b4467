package table

// SurpriseGroup is the group of the effect that surprise is, and the tag of a blow on its bearer.
const SurpriseGroup = "surprise"

// IsSurprise reports whether an effect is what Startle gave.
func IsSurprise(effect Effect) bool { return effect.Group == SurpriseGroup }

// Startle has a combatant bear what surprise costs in this round, in place of any that they bore. The alert bear none.
func (f *Fight) Startle(who *Combatant, degree Surprise, cost Modifiers) error {
	who.Effects().Remove(IsSurprise)
	if degree == None || who.Sheet().Influences().Bearing().Has(Alert) {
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

// Caught is the surprise of whole sides in one round. Whoever joins one of them in that round shares it.
type Caught struct {
	Round int      `json:"round"`
	Party Surprise `json:"party,omitempty"`
	Foes  Surprise `json:"foes,omitempty"`
}

// SurpriseOf is how far a whole side is caught off guard in this round. It is empty if it is not.
func (f *Fight) SurpriseOf(side Side) Surprise {
	if f.Caught.Round != f.Round {
		return ""
	}
	return *f.Caught.of(side)
}

// Catch notes a whole side's surprise for this round. None lifts it.
func (f *Fight) Catch(side Side, degree Surprise) {
	if f.Caught.Round != f.Round {
		f.Caught = Caught{Round: f.Round}
	}
	if degree == None {
		degree = ""
	}
	*f.Caught.of(side) = degree
}

func (c *Caught) of(side Side) *Surprise {
	if side == Foes {
		return &c.Foes
	}
	return &c.Party
}

// Other is the side that this one fights.
func (s Side) Other() Side {
	if s == Foes {
		return Party
	}
	return Foes
}
