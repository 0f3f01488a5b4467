package commands

import "lawspeaker/rules/table"

// A Step is as much of a table.Step as a reply's readers may know. It leads to no sheet.
type Step struct {
	// Who is empty if the step is nobody's, or the readers have not met them.
	Who, Text, Figures string
	// Outcome marks the main news, and Detail what a short telling leaves out.
	Outcome, Detail bool
	Roll            *Roll
	Blow            *Blow
	// Line is the marked-up wording of the fields above. A reply's text is made of these.
	Line string
}

// A Roll is a step's roll of skill.
type Roll struct {
	Ability     string
	Level       table.Level
	EarnedCheck bool
	// Figures is nil for a foe's roll.
	Figures *table.Roll
}

// A Blow is what came of a strike.
type Blow struct {
	// Attacker is empty for harm that nobody dealt.
	Attacker, Defender, Weapon string
	// Verdict is such as "Critical hit" or "Parried".
	Verdict string
	Remarks []string
	// Attack is nil for a foe's. Lowered means that the parry took a level from it.
	Attack, Parry      *Roll
	Lowered, Unguarded bool
	// Cover is the die that a shield drew against a missile, or 0.
	Cover int
	// Harm is nil if no damage was dealt.
	Harm *Harm
	// Damage, Armor and Stand are the dice and sums behind the harm. A foe's are left empty.
	Damage, Armor table.Modifiers
	Stand         *table.Stand
}

// Harm is what everyone can see of a hit.
type Harm struct {
	Location        string
	Damage, Through int
	Down, StaysUp   bool
}
