package main

import (
	"fmt"
	"strings"
)

// A benchGame is how to fill a campaign of one game.
type benchGame struct {
	id string
	// party are the ready-made characters. Each is claimed by a player of the same name.
	party []string
	// recruit is the rest of a /character new, and foe a creature.
	recruit, foe string
	// gifts are the GM's lines that give the examples something to work on.
	gifts string
	// variant is a setting that brings further commands, which the campaign at peace plays with.
	variant string
	// cast puts the game's own names into the commands' examples.
	cast *strings.Replacer
}

var benchGames = []benchGame{{
	id: "fire-and-sword", party: []string{"Priscus", "Zenobia", "Dalan", "Talwin"},
	recruit: "archetype:warrior", foe: "ork", cast: strings.NewReplacer("Harsk", "Priscus", "Ysolde", "Zenobia"),
	gifts: `/purse grant amount:50000 character:stash
/purse grant amount:50000 character:Priscus
/character set field:Tradition Lore value:15 character:Dalan
/character set field:Discorporation value:15 character:Dalan
/character set field:Second Sight value:15 character:Dalan
/character set field:Summoning value:15 character:Talwin
/magic grant spell:Awareness character:Talwin
/magic grant spell:Aid character:Talwin`,
}, {
	id: "runequest", party: []string{"Harsk", "Ysolde", "Maren"},
	recruit: "skills:Broadsword Attack 60, Hide 40", foe: "Broo skill:50 weapon:Spear 1d6+1 SR 2 AP 10 armor:2",
	cast: strings.NewReplacer("Priscus", "Harsk", "Zenobia", "Ysolde", "Dalan", "Maren", "Ork", "Broo", "creature:ork", "creature:Duck skill:50",
		"spot", "hide", "sword attack", "ride", "skill:bargain", "skill:ride", "+impact", "", "Vijeta", "Humakt", "opposed rolls", "heal", "Prayer count:2", "Shield 2",
		"awareness effect:3 duration:month", "Bladesharp 1", "Black Blade of Death", "Shield 1"),
	gifts: `/checks award skill:hide character:Harsk
/item grant item:Dead Crystal character:Harsk`,
	variant: "vessel_sorcery",
}}

// The two campaigns are alike, but that everyone in the first is in a fight.
const (
	fightChannel = "table"
	peaceChannel = "camp"
)

// script plays two campaigns. At size 1 each has 5 characters and 3 sessions of 30 rolls behind it, and the fight has 5 foes.
func (g benchGame) script(size int) (lines []string) {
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
		if add("%s", g.gifts); g.variant != "" && channel == peaceChannel {
			add("/campaign settings setting:%s value:on", g.variant)
		}
	}
	add("/combat start\n/combat join everyone:true\n/combat add %s count:%d", g.foe, 5*size)
	return lines
}

// seats lists the lines that put someone somewhere: in the fight first, and the GM before the players.
func (g benchGame) seats() (seats [][]string) {
	for _, channel := range []string{fightChannel, peaceChannel} {
		for _, user := range append([]string{"gm"}, g.party...) {
			seats = append(seats, []string{":channel " + channel, ":as " + user})
		}
	}
	return seats
}
