package statblock

import (
	"regexp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// weaponRowLabel is that of a row of a table, whose strike rank is the wielder's in all.
const weaponRowLabel = "Weapon row"

const (
	none       = `[-–—]+|n/a`
	numberCell = `\d{1,3}(?:\s?%|[-–/+]\d{1,3}%?|/[-–—]+){0,3}\*?|\d?/[ms]r|s/mr|auto\.?|` + none
	damageCell = `\d{0,2}d\d{1,3}(?:\s?[-+–−]\s?(?:\d{0,2}d\d{1,3}|\d{1,2}|(?:½|1/2)?\s?db))*(?:\s?\+\s?\pL+)?\**|special\**|` + none
	// weaponName has a digit only as in "2H Spear" or "Claw (x2)".
	weaponName = `(?:[12]-?h\s)?\pL(?:[^\d\n\t:|,;()]|\b[12]-?h\b|\([^()\n]*\)){0,50}?`
)

// A column is what a heading may be, and how its cell is written in a weapon's line. One with no format is kept in no field.
type column struct{ heading, format string }

func (c column) group() string { return "(" + c.heading + ")" }

var columns = []column{
	{`(?:att?k?|attack|a)\s?%?\s?/\s?(?:parr?y?|p)\s?%?`, "%s%%"},
	{`(?:attack|attk|att|atk|skill|chance)\s?%?|a%|%`, "%s%%"},
	{`(?:parry|parr|par)\s?%?|p%`, "parry %s%%"},
	{`damage|dmg|dam`, "%s"},
	{`sr|s/r|strike rank`, "SR %s"},
	{`points|pts\.?|ap|hp`, "AP %s"},
	{`range`, "range %s"},
	{`enc`, "ENC %s"},
	{`rate|rof`, ""},
}

var (
	heading      = regexp.MustCompile(`(?i)` + strings.Join(prose.Each(columns, column.group), "|"))
	weaponHeader = regexp.MustCompile(`(?i)\b(?:(?:melee|missile) )?weapons?((?:` + gap + `(?:` + heading.String() + `)){2,9})` +
		`[ \t|,;"]*\n`)
	ruledLine = regexp.MustCompile(`^[\s|:=-]*\n`)
	noFigure  = regexp.MustCompile(`(?i)^(?:` + none + `)$`)
)

// maxTables leaves room for melee, missile and shields.
const maxTables = 5

// liftWeapons gives a line for each row of each table of weapons.
func liftWeapons(text string) (rest string, lifted []table.Line) {
	lifting := table.Lifting{Text: text + "\n"}
	end := 0
	for _, at := range weaponHeader.FindAllStringSubmatchIndex(lifting.Text, maxTables) {
		found := columnsIn(lifting.Text[at[2]:at[3]])
		row := rowPattern(found)
		if row == nil || at[0] < end {
			continue
		}
		lifting.Cut(at[0], at[1])
		for end = at[1]; len(lifting.Lines) <= table.MaxListed; {
			start := end + len(ruledLine.FindString(lifting.Text[end:]))
			cells := row.FindStringSubmatch(lifting.Text[start:])
			if cells == nil {
				break
			}
			lifting.Cut(end, start)
			end = start + len(cells[0])
			lifting.Lift(start, end, weaponRowLabel, lineOf(found, cells[1], cells[2:]))
		}
	}
	return strings.TrimSuffix(lifting.Rest(), "\n"), lifting.Lines
}

func columnsIn(header string) (found []column) {
	for _, groups := range heading.FindAllStringSubmatch(header, -1) {
		found = append(found, columns[slices.IndexFunc(groups[1:], func(group string) bool { return group != "" })])
	}
	return found
}

// rowPattern captures the name, each cell, and any remark after them. Cells after the damage may be missing.
// It is nil for a table with no damage.
func rowPattern(found []column) *regexp.Regexp {
	damageAt := slices.IndexFunc(found, func(c column) bool { return c.format == "%s" })
	if damageAt < 0 {
		return nil
	}
	cells := make([]string, len(found))
	for at := range found {
		switch {
		case at < damageAt:
			cells[at] = gap + `(` + numberCell + `)`
		case at == damageAt:
			cells[at] = gap + `(` + damageCell + `)`
		default:
			cells[at] = `(?:` + gap + `(` + numberCell + `))?`
		}
	}
	return regexp.MustCompile(`(?i)^[ \t|,;"]*(` + weaponName + `)` + strings.Join(cells, "") + `[ \t|,;"]*((?:[ \t|,;"][^\n\d][^\n]*)?)\n`)
}

func lineOf(found []column, name string, cells []string) string {
	parts := []string{strings.Trim(name, ` "*`)}
	for at, each := range found {
		// "45/-" is an attack with no parry.
		cell := strings.Trim(cells[at], "%*/-–— ")
		if each.format != "" && cell != "" && !noFigure.MatchString(cell) {
			parts = append(parts, prose.Optional(each.format, cell))
		}
	}
	return prose.Join(" ", append(parts, strings.Trim(cells[len(found)], " \t|,;\""))...)
}
