package bench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A benchGame is how to fill a campaign of one game.
type benchGame struct {
	id string
	// party are the ready-made characters. Each is claimed by a player of the same name.
	// The GM plays the first too, who has the gifts. The second is left plain.
	party []string
	// recruit is the rest of a /character new, and foe a creature.
	recruit, foe string
	// cast puts the game's own names into the examples, and into the scenes that the games share.
	cast *strings.Replacer
	// lacks is a command that is declared for every game, but that this one's rules always refuse.
	lacks string
}

var benchGames = []benchGame{{
	id: "fire-and-sword", party: []string{"Priscus", "Zenobia", "Dalan", "Talwin"},
	recruit: "archetype:warrior", foe: "ork", cast: strings.NewReplacer(),
}, {
	id: "runequest", party: []string{"Harsk", "Ysolde", "Maren"},
	recruit: "skills:Broadsword Attack 60, Hide 40", foe: "Broo skill:50 weapon:Spear 1d6+1 SR 2 AP 10 armor:2",
	cast:  strings.NewReplacer("Priscus", "Harsk", "Zenobia", "Ysolde", "Dalan", "Maren", "Ork", "Broo", "fire-and-sword", "runequest"),
	lacks: "checks train",
}}

// The two campaigns are alike, but that everyone in the second is in a fight.
const (
	peaceChannel = "camp"
	fightChannel = "table"
)

// script plays two campaigns. At size 1 each has 5 characters and 3 sessions of 30 rolls behind it, and the fight has 5 foes.
func (g benchGame) script(t testing.TB, size int) (lines []string) {
	t.Helper()
	add := func(format string, args ...any) {
		lines = append(lines, strings.Split(fmt.Sprintf(format, args...), "\n")...)
	}
	add(":time 2027-03-12T19:00:00Z")
	for _, channel := range []string{peaceChannel, fightChannel} {
		add(":as gm\n:channel %s\n/campaign sample game:%s", channel, g.id)
		for _, name := range g.party {
			add(":as %[1]s\n/character claim %[1]s", name)
		}
		for n := len(g.party); n < 5*size; n++ {
			add(":as player%[1]d\n/character new name:Recruit %[1]d %s", n, g.recruit)
		}
		for session := range 3 * size {
			add(":as gm\n/session start\n/macro save name:macro %d what:1d6", session)
			for roll := range 30 {
				add(":as %s\n/roll hide", g.party[roll%len(g.party)])
			}
			add(":as gm\n/session end")
		}
		add("/session schedule when:Fridays 22:30 timezone:UTC\n/session start\n/character use %s", g.party[0])
		lines = append(lines, slices.Concat(g.read(t, g.id+"-gifts")...)...)
	}
	add("/combat start\n/combat join everyone:true\n/combat add %s count:%d", g.foe, 5*size)
	return lines
}
