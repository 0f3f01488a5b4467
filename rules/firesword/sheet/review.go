package sheet

import (
	"cmp"

	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

var _ interface {
	table.Parted
	table.Secretive
} = (*Sheet)(nil)

// A checkedPart holds more than its fields can check.
type checkedPart interface {
	// check refuses what no play could have left in a sheet from outside, and may mend its spelling.
	check(*Sheet) error
}

// A shownPart has more to show than a line for each field.
type shownPart interface {
	sections(*Sheet) []table.Section
}

// Check implements table.Parted.
func (s *Sheet) Check() error {
	for _, each := range s.parts() {
		if checked, ok := each.(checkedPart); ok {
			if err := checked.check(s); err != nil {
				return err
			}
		}
	}
	return nil
}

// Sections implements table.Parted.
func (s *Sheet) Sections() (sections []table.Section) {
	for _, each := range s.parts() {
		if shown, ok := each.(shownPart); ok {
			sections = append(sections, shown.sections(s)...)
		}
	}
	return sections
}

// UsualName implements table.Parted.
func (s *Sheet) UsualName(skill string) string {
	listed, _ := skills.Shelf.Get(s.Homebrew, skill)
	return cmp.Or(listed.Name, skill)
}
