package table

// An Aspect is what a modifier acts on. Situations, wounds, titles, spells and items all act through these.
// Data files and stored effects spell them so. A game declares the further ones that only its own rules read.
type Aspect string

// Aspects of a skill roll.
const (
	// OnSkill changes the skill before the roll.
	OnSkill Aspect = "skill"
	// SkillCap holds the skill to the amount.
	SkillCap Aspect = "skill cap"
	// Doubled doubles a characteristic, after all else that changes it.
	Doubled Aspect = "doubled"
	// Offset cancels up to its amount of the penalties that it names.
	Offset Aspect = "offset"
	// OnDie raises a die that has succeeded: the Y of +Y/+Z.
	OnDie Aspect = "die"
	// OnOvercome counts only against opposition: the Z of +Y/+Z.
	OnOvercome Aspect = "overcome"
	// OnValue changes the value of a success, and never its level.
	OnValue Aspect = "value"
	// ValueFloor and ValueCap hold the value of a success to the amount.
	ValueFloor Aspect = "value floor"
	ValueCap   Aspect = "value cap"
	// OnLevel raises a success by so many levels.
	OnLevel Aspect = "level"
	// BestOfTwo and WorstOfTwo also act on the dice for damage, staying up, injury and recovery.
	BestOfTwo  Aspect = "best of two"
	WorstOfTwo Aspect = "worst of two"
)

// Aspects of a blow that the bearer deals.
const (
	OnDamage Aspect = "damage"
	// ExtraDie is a further die of so many sides, drawn after the weapon's.
	ExtraDie Aspect = "extra die"
)

// Aspects of a blow that the bearer suffers.
const (
	// OnArmor is magic, and so nothing that pierces gets through it.
	OnArmor Aspect = "armor"
	// ParryArmor counts when a parry succeeded and was beaten.
	ParryArmor Aspect = "parry armor"
	// Shrug ignores a blow of which no more than the amount gets through.
	Shrug Aspect = "shrug"
	// OnStand adds to the die for staying up. StandDie replaces that die, and SecondStandDie is drawn beside it.
	OnStand        Aspect = "stand"
	StandDie       Aspect = "stand die"
	SecondStandDie Aspect = "second stand die"
	// StandSave keeps the bearer up after all on a d20 of at most the amount. At 20 it draws no die.
	StandSave Aspect = "stand save"
)

// Aspects of a round.
const (
	// OnActions changes how many actions the bearer has.
	OnActions Aspect = "actions"
	// Forbid rules out what it is on: attack, missile, parry, cast or move. On nothing, it rules out all.
	Forbid Aspect = "forbid"
	// Alert is never surprised.
	Alert Aspect = "alert"
	// SureResistance resists a spell with a success of that value, and no die.
	SureResistance Aspect = "sure resistance"
	// ExtraShot looses a second missile in the magic phase.
	ExtraShot Aspect = "extra shot"
)
