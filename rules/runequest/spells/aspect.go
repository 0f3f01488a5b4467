package spells

import "lawspeaker/rules/table"

// Defensive magic, in the order in which a spell meets it. Amounts are in points of battle magic.
const (
	// Barrier is a Countermagic around a place, which never falls.
	Barrier table.Aspect = "barrier"
	// Reflection sends back a spell of up to its amount that fails to overcome the bearer. So does Castback, which a larger one destroys.
	Reflection table.Aspect = "reflection"
	Castback   table.Aspect = "castback"
	// Countermagic stops a spell of up to one more than its amount, and falls to one of at least one less.
	Countermagic table.Aspect = "countermagic"
	// Shield stops a spell of up to its amount, and stays.
	Shield table.Aspect = "spell shield"
	// ResistMagic has to be overcome on the resistance table.
	ResistMagic table.Aspect = "resist magic"
	// Absorption turns an enemy's spell of up to its amount into magic points.
	Absorption table.Aspect = "absorption"
)

// Aspects of casting and resisting. They have the spell's AllTags.
const (
	// OnForce adds to the magic points with which the bearer's spells attack, and OnResistance to what resists others'.
	OnForce      table.Aspect = "force"
	OnResistance table.Aspect = "resistance"
	// ResistanceCap holds what resists to the amount.
	ResistanceCap table.Aspect = "resistance cap"
	// Wary resists even a friend's spells.
	Wary table.Aspect = "wary"
	// Enhance doubles a variable spell, by at most the amount. Strengthen does so only against defensive magic.
	Enhance    table.Aspect = "enhance"
	Strengthen table.Aspect = "strengthen"
	// Sustained marks a spell that ends when its caster stops concentrating, and Linked a Mindlink.
	Sustained table.Aspect = "sustained"
	Linked    table.Aspect = "mindlink"
)

// Senses that spells give.
const (
	// Detection points to what it seeks, unless defensive magic stops a spell of its amount.
	Detection table.Aspect = "detection"
	// SecondSight compares POW with the bearer's, and SoulSight reads magic points.
	SecondSight table.Aspect = "second sight"
	SoulSight   table.Aspect = "soul sight"
	// MysticVision sees magic, and more of it the greater its amount.
	MysticVision table.Aspect = "mystic vision"
	// Truth shows up a liar whom the bearer overcomes.
	Truth table.Aspect = "truth"
	// Site is the position in a fight of the spot that a sense is fixed on.
	Site table.Aspect = "site"
)

// Aspects of the body and the spirit.
const (
	// OnDailyPoints changes how many magic points return in a day. Below none, they drain.
	OnDailyPoints table.Aspect = "daily magic points"
	// Dominated regains no magic points.
	Dominated table.Aspect = "dominated"
	// SpiritDefense and SpiritAttack add to magic points in spirit combat.
	SpiritDefense table.Aspect = "spirit defense"
	SpiritAttack  table.Aspect = "spirit attack"
	// SpiritBar keeps off altogether a spirit with fewer magic points than the amount.
	SpiritBar table.Aspect = "spirit bar"
	// SpiritCircle is a Protective Circle of its amount against spirits alone.
	SpiritCircle table.Aspect = "spirit circle"
	// Regrows restores the location that it is on when it runs out.
	Regrows table.Aspect = "regrows"
)

// Aspects of the place where their bearer is.
const (
	// OnCloud adds to the percent of the sky that is covered.
	OnCloud table.Aspect = "cloud"
	// Hallowed is holy ground.
	Hallowed table.Aspect = "hallowed"
)

// Tags of deeds that Forbid can rule out, and an event.
const (
	// Fueling is spending magic points on a spell, and Praying is calling for divine intervention.
	Fueling = "fuel"
	Praying = "intervention"
	// Assailed befalls the target of a hostile spell or of a spirit's attack, and Targeted only that of the spell.
	Assailed = "assailed"
	Targeted = "targeted"
)
