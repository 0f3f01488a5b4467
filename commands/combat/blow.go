package combat

import (
	"fmt"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/history"
	"lawspeaker/commands/markup"
	"lawspeaker/commands/roll"
	"lawspeaker/commands/session"
	"lawspeaker/rules/table"
)

type blowData struct {
	Hit           bool `json:"hit"`
	Incapacitated bool `json:"incapacitated"`
	*hitData
}

type hitData struct {
	Level   string `json:"level"`
	Damage  int    `json:"damage"`
	Through int    `json:"through"`
}

func dataOfBlow(blow table.Blow) blowData {
	data := blowData{Hit: blow.Hit, Incapacitated: blow.Incapacitated}
	if len(blow.Terms) > 0 {
		data.hitData = &hitData{blow.Level.String(), blow.Damage(), blow.Through}
	}
	return data
}

// recount notes what some blows earned, and tells them with the foes' figures kept for the GM.
func (e *encounter) recount(blows []table.Blow, after ...string) commands.Reply {
	sitting := session.Load(e.c)
	var public, full []string
	for _, blow := range blows {
		takePart(sitting, blow.Attacker)
		told := telling{Blow: blow, attackEarned: earn(sitting, blow.Attacker, &blow.Attack), parryEarned: earn(sitting, blow.Defender, blow.Parry)}
		public = append(public, told.text())
		told.forGM = true
		full = append(full, told.text())
	}
	closing := commands.Lines(commands.Lines(after...), sitting.Notice)
	return e.tell(commands.Lines(append(public, closing)...), commands.Lines(append(full, closing)...))
}

// tell replies in public, with a button for the GM if the full account has more.
func (e *encounter) tell(public, full string) commands.Reply {
	reply := commands.Say(public)
	if full != public {
		reply.Record = &commands.Record{Public: public, ForGM: full}
		reply = reply.With(history.Button(e.c, "Details"))
	}
	return reply
}

func earn(sitting *session.Sitting, roller *table.Combatant, rolled *table.Roll) string {
	if rolled != nil && inParty(roller) && sitting.Earn(roller.Character, *rolled, table.Everyone) {
		return roll.CheckEarned
	}
	return ""
}

// A telling is a blow as one audience hears it.
type telling struct {
	table.Blow
	attackEarned, parryEarned string
	forGM                     bool
}

func (t telling) shows(combatant *table.Combatant) bool {
	return t.forGM || combatant.Side == table.Party
}

func (t telling) text() string {
	headline := fmt.Sprintf("%s → %s (%s)", t.Attacker.Name, t.Defender.Name, t.Weapon)
	lines := []string{commands.Dotted(headline, t.outcome())}
	for _, step := range []string{t.attack(), t.defence(), t.harm()} {
		if step != "" {
			lines = append(lines, "  "+step)
		}
	}
	return commands.Lines(lines...)
}

func (t telling) outcome() string {
	verdict := "Miss"
	switch {
	case t.Hit && t.Level == table.Success:
		verdict = "Hit"
	case t.Hit:
		verdict = strings.ToUpper(t.Level.String()[:1]) + t.Level.String()[1:] + " hit"
	case t.Covered:
		verdict = "Stopped by the shield"
	case t.Attack.Succeeded():
		verdict = "Parried"
	}
	if len(t.Terms) == 0 {
		return markup.Bold(verdict)
	}
	fate := ""
	if t.Incapacitated {
		fate = markup.Bold(t.Defender.Name + " is down")
	} else if t.Through > 0 {
		fate = t.Defender.Name + " stays up"
	}
	return commands.Dotted(markup.Bold(verdict), fmt.Sprintf("%d damage, %d through", t.Damage(), t.Through), fate)
}

func (t telling) attack() string {
	if !t.shows(t.Attacker) {
		return ""
	}
	blunted := ""
	if t.Hit && t.Level < t.Attack.Level {
		blunted = "lowered by the parry"
	}
	return commands.Dotted(roll.Explain(t.Attack), blunted, t.attackEarned)
}

func (t telling) defence() string {
	switch {
	case t.Parry != nil && t.shows(t.Defender):
		return commands.Dotted(t.Defender.Name+"'s "+roll.Explain(*t.Parry), t.parryEarned)
	case t.Parry != nil:
		return fmt.Sprintf("%s's %s · %s", t.Defender.Name, t.Parry.Ability.Name, t.Parry.Level)
	case t.Cover > 0 && t.shows(t.Defender):
		return fmt.Sprintf("Shield's cover · d6 %d", t.Cover)
	case t.Unguarded:
		return t.Defender.Name + " has no action free to parry"
	default:
		return ""
	}
}

func (t telling) harm() string {
	var parts []string
	sum := func(label string, effect table.Effect) {
		if terms := roll.Terms(t.Terms, effect); terms != "" {
			parts = append(parts, label+" "+strings.TrimPrefix(terms, " + "))
		}
	}
	if t.shows(t.Attacker) {
		sum("Damage", table.OnDamage)
	}
	if t.shows(t.Defender) {
		sum("Armor", table.OnArmor)
		if t.Stand != nil {
			size := table.Modifiers{}.With(table.OnDie, "size", t.Stand.Bonus)
			parts = append(parts, fmt.Sprintf("To stay up, d%d: %d%s", t.Stand.Sides, t.Stand.Face, roll.Terms(size, table.OnDie)))
		}
	}
	return commands.Dotted(parts...)
}
