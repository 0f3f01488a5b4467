package economy

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/wealth"
)

func PurseOf(who *table.Combatant) wealth.Purse {
	purse := sheet.Of(who).Purse()
	purse.Name, purse.Who = who.Name, who
	return purse
}
