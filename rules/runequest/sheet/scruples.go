package sheet

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/cults"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/runequest/traditions"
	"lawspeaker/rules/table"
)

// Ways lists the entries of the character's traditions.
func (s *Sheet) Ways() []traditions.Tradition {
	return table.Map(s.Traditions, func(name string) traditions.Tradition {
		tradition, _ := traditions.Shelf.Get(s.Homebrew, name)
		return tradition
	})
}

// Forbidder names the cult or the tradition of the character's that forbids a spell, if one does.
func (s *Sheet) Forbidder(spell spells.Spell) string {
	for _, member := range s.Cults {
		cult := cults.Named(s.Homebrew, member.Cult)
		if bound := member.IsActive() || (cult.BindsLay && member.Standing == ""); bound && cult.Bans(s.Homebrew, spell) {
			return "The cult of " + member.Cult
		}
	}
	for _, tradition := range s.Ways() {
		if spell.Among(s.Homebrew, spells.Battle, tradition.ForbiddenSpells) {
			return "The " + tradition.Name + " tradition"
		}
	}
	return ""
}

// Doubter names a peaceful cult of the character's, if the spell is a hostile, doubtful or undescribed one that the cult does not teach.
func (s *Sheet) Doubter(spell spells.Spell) string {
	for _, member := range s.Cults {
		cult := cults.Named(s.Homebrew, member.Cult)
		isUnknown := spell.Undescribed && cult.Giver(s.Homebrew, spell) == ""
		mayHarm := spell.Hostile || isUnknown || slices.Contains(cult.Doubts, spell.Name)
		if !mayHarm || !cult.Peaceful || !member.IsActive() {
			continue
		}
		if !spell.Among(s.Homebrew, spells.Battle, cult.CultMagic) && !spell.Among(s.Homebrew, spells.Divine, cult.Divine) {
			return member.Cult
		}
	}
	return ""
}

// FinalCult names a cult of the character's whose dead never return, if they have one.
func (s *Sheet) FinalCult() string {
	if cult := table.First(s.Sworn(), func(cult cults.Cult) bool { return cult.Final }); cult != nil {
		return cult.Name
	}
	return ""
}

// Scruples breaks the taboos against a blow of the character's, and tells the GM of an oath against it.
func (s *Sheet) Scruples(weapon core.Weapon) (account table.Account) {
	if cult := s.peacefulCult(); cult != "" {
		account.AskGM("%s has sworn %s's oath against violence. /cult standing marks a sacrilege.", s.Name, cult)
	}
	for _, tradition := range s.Ways() {
		if tradition.Unarmed && !weapon.Is(core.Natural) {
			account.Add(s.breakTaboo(tradition.Name, "fight with a weapon"))
		} else if tradition.Unarmed {
			account.AskGM("The %s tradition fights only by magic. If a bare blow breaks that, use /shaman taboo.", tradition.Name)
		}
	}
	return account
}

// ShunsWeapons reports whether a tradition of the character's makes it taboo to fight with one.
func (s *Sheet) ShunsWeapons() bool {
	return slices.ContainsFunc(s.Ways(), func(tradition traditions.Tradition) bool { return tradition.Unarmed })
}

// Taboos breaks those that an occasion is certain to, and tells the GM of those that it may.
func (s *Sheet) Taboos(on traditions.Occasion) (account table.Account) {
	for _, tradition := range s.Ways() {
		for _, reminder := range tradition.Reminders {
			switch {
			case reminder.On != on:
			case reminder.Certain:
				account.Add(s.breakTaboo(tradition.Name, reminder.Taboo))
			default:
				account.AskGM("It is taboo for the %s tradition to %s. /shaman taboo takes the abilities away.",
					tradition.Name, reminder.Taboo)
			}
		}
	}
	return account
}

// breakTaboo takes away what a tradition has taught, until restitution.
func (s *Sheet) breakTaboo(tradition, deed string) (account table.Account) {
	if slices.Contains(s.Broken, tradition) {
		return nil
	}
	s.Broken = append(slices.Clip(s.Broken), tradition)
	if s.cache != nil {
		s.Steady()
	}
	account.Say("%s has broken a taboo, and loses the abilities that it governs until restitution.", s.Name)
	account.AskGM("It is taboo for the %s tradition to %s. Name the restitution: /shaman taboo restored:true gives the abilities back.",
		tradition, deed)
	return account
}

// Imbalance tells the GM of a new spell whose opposite a tradition of the character's wants them to know too.
func (s *Sheet) Imbalance(spell spells.Spell) (account table.Account) {
	for _, tradition := range s.Ways() {
		if opposite := tradition.OppositeOf(spell.Name); opposite != "" && s.Battle.Of(opposite) == nil {
			account.AskGM("It is taboo for the %s tradition to know that without %s. /shaman taboo takes the abilities away.",
				tradition.Name, opposite)
		}
	}
	return account
}

// Unpaired tells the GM of a known spell whose opposite has just been forgotten.
func (s *Sheet) Unpaired(forgotten spells.Spell) (account table.Account) {
	for _, tradition := range s.Ways() {
		if kept := tradition.OppositeOf(forgotten.Name); kept != "" && s.Battle.Ready(kept) > 0 && s.Battle.Ready(forgotten.Name) == 0 {
			account.AskGM("It is taboo for the %s tradition to know %s without %s. /shaman taboo takes the abilities away.",
				tradition.Name, kept, forgotten.Name)
		}
	}
	return account
}

// peacefulCult names a cult of the character's that has sworn off violence, if they have one.
func (s *Sheet) peacefulCult() string {
	for _, member := range s.Cults {
		if cult := cults.Shelf.Shared(s.Homebrew, member.Cult); cult != nil && cult.Peaceful && member.IsActive() {
			return member.Cult
		}
	}
	return ""
}

// protector names the peaceful cult that makes the character inviolate to an attacker, who is neither a beast nor of chaos.
func (s *Sheet) protector(attacker *Sheet) string {
	cult := s.peacefulCult()
	if cult == "" || attacker.Kind().FixedIntelligence || attacker.IsAmong([]string{core.Chaos}) {
		return ""
	}
	return cult
}

func isInviolate(owner, attacker table.Sheet) bool {
	return owner.(*Sheet).protector(attacker.(*Sheet)) != ""
}

// Sanctity tells the GM of a blow or a hostile spell at the character by someone who should know them to be inviolate.
func (s *Sheet) Sanctity(attacker *Sheet) (account table.Account) {
	if cult := s.protector(attacker); cult != "" {
		account.AskGM("An initiate of %s is inviolate, and nobody who knows that attacks one.", cult)
	}
	return account
}
