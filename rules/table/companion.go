package table

// A Companion is a being whose figures live inside its master's sheet, and who can improve with checks (pp. 39-40, 54).
type Companion struct {
	Name string
	// Gains are written to the Skills of Figures and to Power, which must be what the sheet stores.
	Figures *Basics
	Power   *int
	// Shares gives it half as many checks as its master, rounded down, as a fetch or an allied spirit has.
	Shares bool
	// MostPower is the limit of the fetish that holds it, or 0.
	MostPower int
}

// CompanionsOf lists a sheet's companions, if its game has any.
func CompanionsOf(sheet Sheet) []Companion {
	if list := sheet.SheetFeatures().Companions; list != nil {
		return list(sheet)
	}
	return nil
}

// Qualify names one of the companion's abilities as checks know it: "Raven: Power".
func (c Companion) Qualify(ability string) string { return c.Name + ": " + ability }
