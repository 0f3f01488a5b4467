package health

import (
	"fmt"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

const limbs = "Severed Limbs"

// InjuryTable is that of p. 31, to roll on by itself.
func InjuryTable() table.RandomTable {
	t := table.RandomTable{Entry: table.Entry{Name: "Injuries", Also: []string{"Injury"}, Page: 31, Summary: "What a fall comes to."}}
	for _, row := range tables.Injuries {
		t.Rows = append(t.Rows, table.RandomRow{To: row.UpTo, Name: string(row.Condition), Summary: row.besides()})
	}
	return t
}

func (r injuryRow) besides() string {
	switch {
	case r.Disabled:
		return "Disabled too, by a roll on Disabilities."
	case r.Save == nil:
		return ""
	case r.Save.Disease != "":
		return fmt.Sprintf("%s too, unless a Constitution roll at %+d is made.", r.Save.Disease, r.Save.Modifier)
	default:
		return "Dead, unless a Constitution roll" + prose.Optional(" at %+d", r.Save.Modifier) + " is made."
	}
}

// DisabilityTables are that of p. 32, and the one of limbs that it leads to.
func DisabilityTables(own *table.Homebrew) (disabilities, severed table.RandomTable) {
	disabilities.Entry = table.Entry{
		Name: "Disabilities", Also: []string{"Disability"}, Page: 32, Summary: "The lasting harm of an injury.",
	}
	severed.Entry = table.Entry{Name: limbs, Page: 32, Summary: "Which limb is lost."}
	described := func(to int, name string) table.RandomRow {
		entry, _ := sheet.Disabilities.Get(own, name)
		return table.RandomRow{To: to, Name: name, Summary: entry.Summary}
	}
	for _, row := range tables.Disabilities {
		disabilities.Rows = append(disabilities.Rows, described(row.UpTo, row.Name))
		if row.Severs {
			disabilities.Rows[len(disabilities.Rows)-1].Then = limbs
		}
		if row.Severed != "" {
			severed.Rows = append(severed.Rows, described(row.UpTo, row.Severed))
		}
	}
	return disabilities, severed
}

// SufferInjury applies one face of InjuryTable, with the rolls that it calls for.
func SufferInjury(fight *table.Fight, who *table.Combatant, face int, source dice.Source) table.Account {
	p := admit(fight, who, source)
	p.concluding(func() {
		p.figure("injury %d", face)
		p.sustain(injuryAt(face), sheet.Fall{})
	})
	return p.account
}

func Maim(fight *table.Fight, who *table.Combatant, disability string) table.Account {
	p := admit(fight, who, nil)
	p.concluding(func() { p.maim(disability) })
	return p.account
}
