package table

// A Usurpable sheet is one whose owner something else can take over.
type Usurpable interface{ Usurped() bool }

// Usurped reports whether the GM says what the combatant does for now, whoever plays them.
func (c *Combatant) Usurped() bool {
	sheet, can := c.Sheet().(Usurpable)
	return can && sheet.Usurped()
}
