package combat

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A mishap is a fumble that is more than an effect.
type mishap string

const (
	disarmed   mishap = "disarmed"
	hitsFriend mishap = "hits friend"
)

type fumbleRow struct {
	UpTo   int `toml:"up_to"`
	Text   string
	Effect table.Effect
	Mishap mishap
}

//go:embed fumbles.toml
var fumblesTOML string

var fumbles = table.MustLoad[struct{ Fumbles []fumbleRow }](fumblesTOML).Fumbles

func fumbleAt(face int) fumbleRow {
	return fumbles[slices.IndexFunc(fumbles, func(row fumbleRow) bool { return face <= row.UpTo })]
}

// fumble draws the table and all that follows from it. Item is what the fighter attacked or parried with.
func (s *swing) fumble(f *fighter, item string, parried bool) {
	if s.Settings.NoFumbles {
		return
	}
	purpose := fmt.Sprint("fumble", parried)
	face := s.dice(purpose).Roll(10)
	row := fumbleAt(face)
	say := func(text string) {
		s.account.Figured(f.Combatant, f.Name+" fumbles, and "+text+".", fmt.Sprint("d10 ", face))
	}

	drops := row.Mishap == disarmed || (row.Mishap != "" && parried)
	weapon, _ := f.sheet.Weapon(item)
	if drops && (item == sheet.Dodge || weapon.Family == gear.Natural || weapon.Grown) {
		// With nothing to drop, the mildest result stands in.
		row, drops = fumbles[0], false
	}
	switch {
	case drops:
		f.lose(item, false)
		say("loses the " + item + " for this fight")
	case row.Mishap == hitsFriend && s.nearestFriend(f) != f:
		say("strikes " + s.nearestFriend(f).Name)
		s.misstrike(s.nearestFriend(f))
	case row.Mishap != "":
		say("strikes themself")
		s.misstrike(f)
	case len(row.Effect.EndsOn) > 0:
		say(row.Text)
		s.inflict(f, row.Effect)
	default:
		say(row.Text)
		f.Coming = append(f.Coming, row.Effect)
	}
}

// misstrike deals the attacker's own damage to the wrong person. On a further d20 of 1 it is the maximum, and ignores armor.
func (s *swing) misstrike(victim *fighter) {
	blow := &table.Blow{Attacker: s.attacker.Combatant, Defender: victim.Combatant, Weapon: s.weapon.Name, Hit: true, Level: table.Success}
	e := &exchange{swing: s, Blow: blow, defender: victim, place: -1}
	s.account = append(s.account, table.Step{Blow: blow})
	hit := e.hit()
	die := harm.Maximum(s.weapon.Die, hit.Terms)
	if e.dice("luck").Roll(20) == 1 {
		hit.Against = harm.NoArmor
	} else {
		die = harm.Die(s.weapon.Die, hit.Terms, e.dice("damage"))
	}
	hit.Add(die)
	e.deal(hit)
	s.notice(victim, table.Attacked, victim)
}

// told describes a mishap for the table of fumbles, where there is no blow to apply it to.
func (m mishap) told() string {
	switch m {
	case disarmed:
		return "loses the weapon for this fight"
	case hitsFriend:
		return "strikes the nearest friend, or on a parry drops the item"
	default:
		return "strikes themself, or on a parry drops the item"
	}
}

// FumbleTable is the author's, to roll on by itself. The book has none, and p. 28 begins its rules of combat.
func FumbleTable() table.RandomTable {
	var t table.RandomTable
	t.Entry = table.Entry{Name: "Fumbles", Also: []string{"Fumble"}, Page: 28, Summary: "What a fumbled attack or parry comes to."}
	for _, row := range fumbles {
		summary := "The fumbler " + cmp.Or(row.Text, row.Mishap.told()) + "."
		t.Rows = append(t.Rows, table.RandomRow{To: row.UpTo, Name: row.name(), Summary: summary})
	}
	return t
}

func (r fumbleRow) name() string { return cmp.Or(r.Effect.Name, string(r.Mishap)) }

// FumbleEffect is one face of FumbleTable as something to bear. A mishap needs a blow, and so is only noted.
func FumbleEffect(fight *table.Fight, face int) table.Effect {
	row := fumbleAt(face)
	if row.Mishap != "" {
		return table.Effect{Name: row.name(), Note: "The GM applies it: " + row.Mishap.told() + ".", Until: table.Expiry{Episode: true}}
	}
	row.Effect.Until = cmp.Or(row.Effect.Until, fight.AfterRounds(1))
	return row.Effect
}
