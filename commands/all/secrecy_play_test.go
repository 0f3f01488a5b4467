package all_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
)

// eitherOr is where the twins' scripts differ: {one|other}.
var eitherOr = regexp.MustCompile(`\{(.*?)\|(.*?)\}`)

// plots are full of what only the GM knows. The twins differ in all of it, and in nothing else.
var plots = map[string]string{
	"fire-and-sword": `
/character claim Zenobia
:as gm
/session start
/character npc archetype:soldier name:Gorm
/character set pow {9|18}, hide {7|19}, silver {11|950}, fame {0|9}, titles {none|Azadan} character:Gorm
/combat start
/combat join Zenobia
/combat add ork name:Foe skill:{11|18} armor:{1|2}
/combat add {troll|wolf} name:{Quorzle|Vintrap} hidden:true distance:{3|40}
/combat {join Gorm|add ork} hidden:true
/combat set Foe field:pow value:{8|19}
/combat declare Zenobia character:{Quorzle|Vintrap}
/cast shield free:true character:{Quorzle|Vintrap}
/cast demoralize I free:true character:Foe target:Zenobia
/spirit possess Zenobia spirit:disease power:{7|17}
:dice {3|19}
/roll {hide|spot} character:{Quorzle|Vintrap}
:dice {2|18}
/roll {listen|spot} character:Zenobia secret:blind
:dice {2|18}
/call for {listen|spot} secret:true
:as bob
/character claim Dalan
:dice {1|19}
/roll {hide|listen} secret:gm`,
	"runequest": `
/character claim Harsk
:as gm
/session start
/character new name:Gorm characteristics:STR 10, CON {8|17}, SIZ 10, INT 10, POW {9|18}, DEX 10, APP 10 skills:Dodge {20|80}
/character set npc yes character:Gorm
/combat start
/combat join Harsk
/combat add human name:Foe weapon:Club 1d6 SR 2 skill:{30|80} armor:{1|2}
/combat add {dark troll|human} weapon:Club 1d6 SR 2 name:{Quorzle|Vintrap} hidden:true distance:{3|40}
/combat {join Gorm|add human} hidden:true
/combat set Foe field:pow value:{8|19}
/combat declare Harsk character:{Quorzle|Vintrap}
/cast protection {2|4} free:true character:{Quorzle|Vintrap}
/cast protection {2|4} free:true character:Foe
/spirit possess target:Harsk spirit:{Envy|Greed} power:{7|17} covert:true
:dice {3|90}
/roll {dodge|listen} character:{Quorzle|Vintrap}
:dice {2|90}
/roll {dodge|listen} character:Harsk secret:blind
:dice {2|90}
/call for {dodge|listen} secret:true`,
}

func TestAPlayerCannotTellWhatTheGMHides(t *testing.T) {
	commandtest.Lengthy(t)
	for game := range plots {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			both := twins{castIn(t, game, plots[game], 0), castIn(t, game, plots[game], 1)}
			w := both[0]
			routes := slices.Concat(w.Examples(), w.naming("Quorzle"), w.naming("Foe"), w.naming("Gorm"), w.routes("/log dice:true"))
			for _, command := range w.Catalog.Commands() {
				routes = append(routes, commands.To(command.Name))
			}
			for number := range 30 {
				routes = append(routes, w.routes(fmt.Sprint("/log entry:", number+1))...)
			}
			for _, route := range routes {
				// What a deed comes to rightly depends on the secrets.
				isDeed := w.Catalog.Command(route.Command).Mode == commands.Rolls || route.Command == "combat attack"
				if reply, _ := w.Attempt(commandtest.TheOwner, route); reply.Refused || !isDeed {
					both.compare(route)
				}
			}
			for _, route := range w.Examples() {
				both.compareSuggestions(route, "")
				both.compareSuggestions(commands.To(route.Command, commands.Arg{Name: "target", Value: "Foe"}), "")
				both.compareSuggestions(commands.To(route.Command, commands.Arg{Name: "character", Value: "Gorm"}), "")
			}
		})
	}
}
