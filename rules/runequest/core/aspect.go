package core

import "lawspeaker/rules/table"

// The game's own aspects, besides those that the table gives every game.
const (
	// SkillShare adds so many percent of a skill to it: 50 is half again, and -50 halves it.
	SkillShare table.Aspect = "skill share"
	// Sure turns any face below 96 into a success.
	Sure table.Aspect = "sure"
	// Deft makes a fumble only a failure. Inspired makes any roll a success, and a success one level better.
	Deft     table.Aspect = "deft"
	Inspired table.Aspect = "inspired"
	// Shunned is the level of an affinity that makes the living react badly. The GM is told of it with the roll.
	Shunned table.Aspect = "shunned"
	// OnFace adds to the number rolled on the d100, which stays between 1 and 100.
	OnFace table.Aspect = "face"
	// OnCharacteristic is on a characteristic's key, such as "str". All that follows from it changes too.
	OnCharacteristic table.Aspect = "characteristic"
	// OnHitPoints is on General, or on a location.
	OnHitPoints table.Aspect = "hit points"
	// OnRank makes a deed so many strike ranks later.
	OnRank table.Aspect = "strike rank"
	// OnMove adds to the metres of MV. OnAdvance counts only towards a foe, and OnRetreat only away from one.
	OnMove    table.Aspect = "move"
	OnAdvance table.Aspect = "advance"
	OnRetreat table.Aspect = "retreat"
	// Torpid holds a round's move to MV, or to twice that for someone who takes no action.
	Torpid table.Aspect = "torpid"

	// WeaponDice draws the weapon's own dice so many more times.
	WeaponDice table.Aspect = "weapon dice"
	// FlameDice draws so many d6 in the place of the weapon's dice. A special still adds the weapon's own.
	FlameDice table.Aspect = "flame dice"
	// TrueFlight spares a missile the penalty of long range.
	TrueFlight table.Aspect = "true flight"
	// OnRange adds so many percent to a missile's ranges.
	OnRange table.Aspect = "range"
	// OutOfHand is on the name of a weapon that has been dropped, or is stuck in a foe.
	OutOfHand table.Aspect = "out of hand"
	// Prone is lying on the ground.
	Prone table.Aspect = "prone"
	// Opening has a blow at its bearer hit, and meet no defence. An amount of 1 makes it a special at least, and 2 a critical.
	Opening table.Aspect = "opening"
	// Shadowy marks an invisibility that fails in the light.
	Shadowy table.Aspect = "shadowy"
	// Airless needs no air.
	Airless table.Aspect = "airless"
	// Bane doubles what gets through the armor. It can be the dealer's, or the victim's own weakness.
	Bane table.Aspect = "bane"

	// ResistDamage has to be overcome on the resistance table by what gets past the armor, which otherwise does nothing.
	ResistDamage table.Aspect = "resist damage"
	// Circle is the Intensity of a Protective Circle that its bearer stands in.
	Circle table.Aspect = "protective circle"
	// Forget is the chance that a skill is forgotten as it is used. Innate is the base chance that is then left of it.
	Forget table.Aspect = "forget"
	Innate table.Aspect = "innate"
	// Effort makes an attack or a defence take so many more actions.
	Effort table.Aspect = "effort"

	// Disable makes the location that it is on as useless as a wound would.
	Disable table.Aspect = "disable"
	// Helpless is asleep, or as good as: out of the fight while it lasts.
	Helpless table.Aspect = "helpless"
	// Unshakable keeps its bearer standing until they are dead.
	Unshakable table.Aspect = "unshakable"
	// Tireless loses no fatigue.
	Tireless table.Aspect = "tireless"
	// Stamina makes good so many levels of fatigue, and is used up by doing so.
	Stamina table.Aspect = "stamina"
	// OnDeath is how much more damage it takes to kill.
	OnDeath table.Aspect = "death"
	// OnHealing adds to what a week heals in each location, and OnFirstAid to what a treatment by the bearer heals.
	OnHealing  table.Aspect = "healing"
	OnFirstAid table.Aspect = "first aid"
)

// Tags of deeds, for Forbid and OnRank, and of the rolls that go with them.
const (
	Attacking = "attack"
	Melee     = "melee"
	Missile   = "missile"
	Parrying  = "parry"
	Dodging   = "dodge"
	Casting   = "cast"
	Moving    = "move"
	// Concentration is the roll to keep a spell going.
	Concentration = "concentration"
	// Tiring is the roll against fatigue. It is also tagged "moved" for someone who has, since the last.
	Tiring = "fatigue"
	// General stands for the hit points of the whole body.
	General = "general"
)

// Events that can end an effect, besides the table's.
const (
	// Distracted befalls whoever is hurt and fails a concentration roll, or drops.
	Distracted = "distracted"
	// Jolted befalls whoever takes a hit that does no damage, and fails a concentration roll.
	Jolted = "jolted"
	// Interrupted befalls whoever is in spirit combat, or whose mind a hostile spell takes hold of.
	Interrupted = "interrupted"
	// Hurt befalls whoever takes damage.
	Hurt = "hurt"
	// Struck befalls whoever takes damage other than poison's.
	Struck = "struck"
	// Senseless befalls whoever is put to sleep, knocked out or killed.
	Senseless = "senseless"
	// Treats befalls whoever succeeds with First Aid.
	Treats = "treats"
)
