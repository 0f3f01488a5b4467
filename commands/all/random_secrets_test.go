package all_test

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
	"lawspeaker/rules/table"
)

const (
	// secretStem starts every planted secret, and is in no book.
	secretStem = "Quorzle"
	// nearSecret is what a player might type that a careless finder would complete to one.
	nearSecret = "Quorzl"
)

// A secret is a word that no player may see for as long as the game keeps it.
type secret struct {
	word string
	// lapsed reports whether the GM has since shown it to the table.
	lapsed func(snapshotOfTable) bool
}

func (r *randomTable) plantSecrets() {
	plant := func(format string, lapsed func(word string, s snapshotOfTable) bool) {
		word := fmt.Sprintf("%s%dx", secretStem, len(r.script))
		outcome := r.run(fmt.Sprintf(format, word))
		if !outcome.Refused {
			r.planted = append(r.planted, secret{word, func(s snapshotOfTable) bool { return lapsed(word, s) }})
			r.checkSecrets(outcome, r.snapshot())
		}
	}
	never := func(string, snapshotOfTable) bool { return false }
	plant("/roll 1d6 secret:gm note:%s", never)
	plant("/combat add "+r.aFoe()+" hidden:true name:%s", isInSight)
	plant("/combat add "+r.aFoe()+" encounter:%s", never)
	r.do("/character import text:Name: Nobody, STR 12, CON 12, SIZ 12, DEX 12, INT 12, POW 12")
	r.do("/character set npc yes")
	plant("/character set field:name value:%s", isInSight)
	r.run("/character use " + r.game.ReadyMade()[0].Core().Name)
}

func isInSight(word string, s snapshotOfTable) bool {
	return slices.ContainsFunc(s.combatants, func(who *table.Combatant) bool { return strings.Contains(who.Name, word) && !who.Hidden }) ||
		slices.ContainsFunc(s.characters, func(who *table.Character) bool { return strings.Contains(who.Name(), word) && who.IsKnown() })
}

// checkSecrets reads all of an outcome that reaches a player.
func (r *randomTable) checkSecrets(outcome console.Outcome, now snapshotOfTable) {
	r.planted = slices.DeleteFunc(r.planted, func(s secret) bool { return s.lapsed(now) })
	shown := fmt.Sprint(outcome.Posts)
	if !outcome.Private || r.user != console.FirstUser {
		shown += commandtest.EverythingIn(r.TB, outcome.Reply)
	}
	if line := r.script[len(r.script)-1]; !outcome.Private && strings.HasPrefix(line, "/") {
		// Discord shows everyone the options of a typed command that answers in public, but not what was picked from a menu.
		shown += line
	}
	r.checkUnknown("what the players saw", shown)
}

func (r *randomTable) checkUnknown(where, shown string) {
	for _, planted := range r.planted {
		if strings.Contains(shown, planted.word) {
			r.fail(fmt.Sprintf("%s has the secret %s:\n%.1500q", where, planted.word, shown))
		}
	}
}
