package table

// A SheetPart is one chapter's share of a sheet. Any of its members may be nil.
type SheetPart struct {
	// Fields are the lines that can be read and set as text.
	Fields func() []Field
	// Sections are what it has to show beyond a line for each field.
	Sections func() []Section
	// Check refuses what no play could have left in a sheet from outside, and may mend its spelling.
	Check func() error
}

// SheetParts make up a sheet.
type SheetParts []SheetPart

// Fields lists those of every part.
func (p SheetParts) Fields() []Field {
	return gather(p, func(part SheetPart) func() []Field { return part.Fields })
}

// Sections lists those of every part.
func (p SheetParts) Sections() []Section {
	return gather(p, func(part SheetPart) func() []Section { return part.Sections })
}

// Check returns the first refusal of any part.
func (p SheetParts) Check() error {
	for _, part := range p {
		if part.Check == nil {
			continue
		}
		if err := part.Check(); err != nil {
			return err
		}
	}
	return nil
}

func gather[T Field | Section](parts SheetParts, member func(SheetPart) func() []T) (all []T) {
	for _, part := range parts {
		if list := member(part); list != nil {
			all = append(all, list()...)
		}
	}
	return all
}
