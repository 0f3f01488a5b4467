package casting

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// triggered is the word of With by which a matrix casts itself.
const triggered = "trigger"

// filler is the words of a trigger that leave it about the item's own bearer.
var filler = regexp.MustCompile(`\b(when(ever)?|if|once|on|at|in|by|to|an?|the|its?|my|i|his|her|their|am|is|are|gets?|becomes?|` +
	`reach(es)?|drops?|falls?|goes|has|have|takes?|total|or (less|fewer|below|lower)|authorized|` +
	`(bearer|carrier|wearer|user|holder|wielder|owner)(['’]s)?)\b`)

// gauge reads what is left of "hit points reach zero", "at 0 hit points" or "magic points fall below 3".
var gauge = regexp.MustCompile(`^(?:(hit|magic) points )?(below |under |less than )?(\d{1,3})(?: (hit|magic) points?)?$`)

var shorthand = strings.NewReplacer("zero", "0", "hp", "hit points", "mp", "magic points")

// pressure is 0 while a relic's trigger is not met, and grows each time that it is met anew.
// Seen is false for a trigger that only the GM can judge.
func pressure(who *table.Combatant, relic sheet.Relic) (level int, seen bool) {
	s := sheet.Of(who)
	var met bool
	words := names.Spaced(filler.ReplaceAllString(shorthand.Replace(strings.ToLower(relic.Trigger)), " "))
	switch words {
	case "wounded", "hurt", "injured", "damage", "damaged":
		return s.Damage(), true
	case "unconscious", "incapacitated", "down":
		met, seen = who.Down(), true
	case "bleeding", "bleeds":
		met, seen = len(s.Bleeding) > 0, true
	case "combat", "fight", "combat begins", "combat starts", "fight begins", "fight starts":
		met, seen = who.InFight(), true
	case "drawn":
		met, seen = isDrawn(who, relic.Name)
	default:
		met, seen = isLow(s, words)
	}
	if met {
		level = 1
	}
	return level, seen
}

// isDrawn takes a fighter to draw the weapon that they declare, or else their first.
func isDrawn(who *table.Combatant, item string) (drawn, seen bool) {
	carried := core.WeaponNames(sheet.Of(who).Arms())
	weapon, seen := names.Exact(item, carried)
	return seen && who.InFight() && (who.Order.Weapon == weapon || (who.Order.Weapon == "" && carried[0] == weapon)), seen
}

func isLow(s *sheet.Sheet, words string) (low, seen bool) {
	found := gauge.FindStringSubmatch(words)
	if found == nil {
		return false, false
	}
	// The pattern admits only numbers that fit.
	limit, _ := strconv.Atoi(found[3])
	if found[2] != "" {
		limit--
	}
	switch found[1] + found[4] {
	case "hit":
		return s.HitPoints() > 0 && s.HitPoints()-s.Damage() <= limit, true
	case "magic":
		return s.MagicPoints() <= limit, true
	default:
		return false, false
	}
}

// SeesTrigger reports whether the rules can tell when a relic's trigger is met.
func SeesTrigger(who *table.Combatant, relic sheet.Relic) bool {
	_, seen := pressure(who, relic)
	return seen
}

// Prime takes the present state of things as no news to a relic that has just been made or handed over.
func Prime(who *table.Combatant, relic *sheet.Relic) {
	if relic.Trigger != "" {
		relic.Sprung, _ = pressure(who, *relic)
	}
}

// HasStirred reports whether a trigger of someone's has come to be met, or ceased to be.
func HasStirred(who *table.Combatant) bool {
	relics := sheet.Of(who).Relics
	for at := range relics {
		if relics[at].Trigger == "" {
			continue
		}
		if level, _ := pressure(who, relics[at]); level != relics[at].Sprung {
			return true
		}
	}
	return false
}

// Spring casts the spells of each of someone's matrices whose trigger has just been met.
func (r Rules) Spring(fight *table.Fight, who *table.Combatant, source dice.Source) (account table.Account) {
	if !HasStirred(who) {
		return nil
	}
	s := sheet.Of(who)
	for _, name := range s.RelicNames() {
		relic := s.Relic(name)
		if relic == nil || relic.Trigger == "" {
			continue
		}
		if level, _ := pressure(who, *relic); level > relic.Sprung && s.MayUse(*relic) && !s.IsSparedBy(*relic) {
			account.Add(r.discharge(fight, who, *relic, source))
		}
		// The spell may have undone its own trigger.
		if relic := s.Relic(name); relic != nil {
			Prime(who, relic)
		}
	}
	return account
}

func (r Rules) discharge(fight *table.Fight, who *table.Combatant, relic sheet.Relic, source dice.Source) (account table.Account) {
	merged := false
	for _, book := range []spells.Book{spells.Battle, spells.Divine} {
		for _, held := range slices.Clone(*relic.Holdings(book.Kind)) {
			if held.Ready() == 0 || (merged && relic.Merges(held.Name)) {
				continue
			}
			merged = merged || relic.Merges(held.Name)
			spell, _ := book.Get(sheet.Of(who).Homebrew, held.Name)
			account.Figured(who, fmt.Sprintf("%s's %s is triggered.", who.Name, relic.Name), "")
			account.Add(r.castFrom(fight, who, relic.Name, spell, held.Ready(), source))
		}
	}
	return account
}

func (r Rules) castFrom(
	fight *table.Fight, who *table.Combatant, relic string, spell spells.Spell, points int, source dice.Source,
) (account table.Account) {
	with := relic + ", " + triggered
	if spell.Hostile {
		account.AskGM("Say whom it strikes: /cast %s with:%s character:%s and a target.", spell.Name, with, who.Name)
		return account
	}
	invocation := table.Invocation{Caster: who}
	invocation.Spell, invocation.With, invocation.ByGM = fmt.Sprintf("%s (%s)", spell.Name, spell.Kind), with, true
	if spell.Variable {
		invocation.Points = points
	}
	cast, err := r.Cast(fight, invocation, source)
	if err != nil {
		account.Figured(who, "Nothing comes of it", err.Error())
	}
	return append(account, cast.Account...)
}
