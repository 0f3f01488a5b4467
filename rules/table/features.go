package table

import "lawspeaker/rules/dice"

// Features are the rules that a game may lack. Any field may be left empty.
// Each game has one value for all its campaigns, so what depends on a campaign is given that campaign's Homebrew.
type Features struct {
	// Percentile means that skills are percentages.
	Percentile bool
	// Situations are the modifiers that can be given by name.
	Situations []Modifier
	// Looking is what an ability suffers in a contest with someone whom its owner cannot see.
	Looking func(viewer, other *Combatant, ability Ability) Modifiers
	// InSaddle limits a weapon skill by the roller's mount in the fight. No other roll costs a look for the rider.
	InSaddle func(of Sheet, skill string, rider func() *Combatant) Modifiers
	// SpendAction pays for a skill roll that takes an action in a fight.
	SpendAction func(*Combatant) error
	// Stance lists the tags of how someone stands in a fight, which a modifier of their plain rolls can except.
	Stance func(who *Combatant) []string
	// InFight are what the skills that they name suffer in a fight, unless the roller has declared an action of their own.
	InFight    Modifiers
	SkillRules func(*Homebrew) SkillRules
	// ListsSkill reports whether the rules know a skill by this whole name, though it is not standard: a sorcery spell, say.
	ListsSkill func(own *Homebrew, name string) bool
	// Hooks run in this order.
	Hooks []Hooks

	// Switches are those of the shared Settings that the game's rules read. Settings are its own.
	Switches []SharedSwitch
	Settings []Setting

	// Shelves can be looked up, and added to by a campaign. Look-up prefers the earlier ones.
	Shelves []Listing
	// Dialect reads the game's published stat blocks.
	Dialect Dialect
	// Consult looks up, in a sheet's homebrew, the names that the sheet only stores.
	Consult func(Sheet)
	// RandomTables lists them all, with the campaign's own. Without it there are only those on OwnTables.
	RandomTables func(*Homebrew) RandomTables
	Rewards      func(*Homebrew) Rewarding

	// Locations lists where a blow can land.
	Locations func(*Combatant) []string
	// BareHanded reports whether a combatant has only untrained fists and feet, which no order to a group makes them use.
	BareHanded func(*Combatant) bool
	// CheckRetreat refuses someone who may not yield, leave a fight or take its back rank.
	CheckRetreat func(*Combatant) error
	// AfterYield settles what it costs someone to have yielded.
	AfterYield func(*Combatant) Account
	// UnusedOptions names the options of /combat and /cast that the game has no rules for.
	UnusedOptions []string
	// RoundsInMinute is set if rounds move the calendar.
	RoundsInMinute int
	// Rehearse makes a fight quicker to play over and over. Only its own rounds may befall the combatants, and none may be saved.
	Rehearse func(...*Combatant)

	// Cunning lets the GM's side use its magic unbidden.
	Cunning Cunning

	Health Health
	// Ailments names a character's wounds, for the recap.
	Ailments func(Sheet) []string

	Spellcraft func(*Homebrew) Spellcraft
	// HasActionBesideSpell is set where a spell takes just one action. It reports whether a caster has another.
	HasActionBesideSpell func(*Combatant) bool
	// PayForSwift takes what it costs in a fight to cast a spell that does not wait for its turn.
	PayForSwift func(Invocation) error
	// BeforeEnding tells what it takes to end a spell without a roll, or refuses that. The GM can end it all the same.
	BeforeEnding func(fight *Fight, bearer *Combatant, spell Effect) (Account, error)
	// AfterSpells settles what the start or end of a spell on one sheet does to the others.
	AfterSpells func(*Fight) Account
	// AfterArrivals settles what newcomers to a fight change for those in it.
	AfterArrivals func(*Fight)
	// Aftermath is what follows by itself for someone, from how a command has left them.
	Aftermath func(*Fight, *Combatant, dice.Source) Account

	Schooling   Schooling
	Obligations Obligations
	Careers     Careers
	// AfterLesson gives a trainer what a check spent on a student earns, and says what that is.
	AfterLesson func(trainer Sheet, student string) string
	// RollsAtSessionEnd reports whether a campaign's earned checks are rolled as their session ends, unasked.
	RollsAtSessionEnd func(*Homebrew) bool
}

// SheetFeatures are the Features of a game's sheets, which the rules often meet without their game.
// All but Characteristics may be left empty.
type SheetFeatures struct {
	Characteristics *CharacteristicSet
	// Abbreviations are shown in the place of a characteristic's key.
	Abbreviations map[Characteristic]string
	// OtherLabels are what other editions call a field or a skill, folded.
	OtherLabels map[string]string
	// Luck names the characteristic that is rolled for mere chance.
	Luck string
	// UsualName is the game's first name for a skill that has several. Any other name stays as it is.
	UsualName func(own *Homebrew, skill string) string
	// SkillWithKeyword is the skill that other games call by a word, or empty.
	SkillWithKeyword func(own *Homebrew, word string) string

	// Check refuses what play could not have left in a sheet from outside. Its fields and skills are tidy by then.
	Check func(Sheet) error
	// Sections are what a sheet shows beyond a line for each field.
	Sections func(Sheet) []Section
	// Vitals are the figures of health that follow from the others, and so are not in the sheet's file.
	Vitals func(Sheet) Vitals
	// Missing says what the GM has yet to supply for a creature just recruited.
	Missing func(Sheet) []string
	// Briefing is what only the GM is to hear of a creature just recruited.
	Briefing func(Sheet) []string
	// Facing is what an ability of the owner's suffers in a contest with another's owner.
	Facing func(own, other Sheet, ability Ability) Modifiers
	// Bodiless reports whether there is nothing of the owner for a blow to hit.
	Bodiless func(Sheet) bool
	// Inviolate reports whether an attacker would be loath to strike the owner, and so picks any other first.
	Inviolate func(owner, attacker Sheet) bool
	// Unnoticed reports whether an attacker takes the owner for nobody, and so never picks them.
	Unnoticed func(owner, attacker Sheet) bool
	// TakeSecrets takes off a sheet what only the GM may know, and returns what puts it onto a sheet again.
	TakeSecrets func(Sheet) (restore func(onto Sheet))

	// Formulas are the dice that follow from a sheet, for use inside a roll.
	Formulas func(Sheet) []Formula
	// Honors are what a recap tells of when they are won.
	Honors func(Sheet) Honors

	// Incapacity says in a word or two why the sheet's own figures put its owner out of action, if they do.
	Incapacity func(Sheet) string
	// Senseless is Incapacity for the states in which the owner can use no skill at all.
	Senseless func(Sheet) string
	// Possessed reports whether something else has taken the owner over.
	Possessed  func(Sheet) bool
	Companions func(Sheet) []Companion
}

// A Formula is some dice under their names.
type Formula struct {
	Names []string
	Dice  string
}

// OnSheet makes a feature of a method of a game's own type of sheet.
func OnSheet[S Sheet, Result any](method func(S) Result) func(Sheet) Result {
	return func(sheet Sheet) Result { return method(sheet.(S)) }
}
