package titles

import "lawspeaker/rules/table"

// Terms are what society asks for a title, and what it gives with it.
type Terms struct {
	Needs []Need `toml:"needs,omitempty"`
	// Excludes are the titles that its holder cannot have.
	Excludes []string `toml:"excludes,omitempty"`
	// LostBy are the titles that end it, when its holder accepts one.
	LostBy []string `toml:"lost_by,omitempty"`
	// Bearing is how it weighs, for the GM, when its holder seeks another title or a cult.
	Bearing string `toml:"bearing,omitempty"`
	// Power and Checks are paid once, on taking it.
	Power  int `toml:"power,omitempty"`
	Checks int `toml:"checks,omitempty"`

	// Office marks a post, as opposed to an honor.
	Office bool `toml:"office,omitempty"`
	Fame   int  `toml:"fame,omitempty"`
	// FameEarned counts its Fame as awarded, and leaves that to one who loses the title (p. 117).
	FameEarned bool `toml:"fame_earned,omitempty"`
	// Standing acts on status and clout. Its tags are those of the people dealt with.
	Standing table.Modifiers `toml:"standing,omitempty"`
	Pay      Pay             `toml:"pay,omitempty"`
	Retinue  []Place         `toml:"retinue,omitempty"`
	// Backed adds half of the patron's status to clout: if it is Dependent, only with others.
	Backed bool `toml:"backed,omitempty"`
	// Befriends gives a point of influence with the patron, and one minor request a session without a roll.
	Befriends bool `toml:"befriends,omitempty"`
	// Dependent is lost with the last point of influence with the patron.
	Dependent bool `toml:"dependent,omitempty"`
	// Teaches earns a roll for influence with a follower each session.
	Teaches bool `toml:"teaches,omitempty"`
	// Zealous lets a further check of each session go into influence with the holder's cult (p. 123).
	Zealous bool `toml:"zealous,omitempty"`
	// Library is how much silver's worth of scrolls the holder can have copied each session.
	Library int `toml:"library,omitempty"`
	// Disgraced is at risk from three points of infamy, unless fame is twice as much.
	Disgraced bool `toml:"lost_by_infamy,omitempty"`
	// NetInfamy is at risk from three points that are left when each two of fame have offset one (p. 125).
	NetInfamy bool  `toml:"lost_by_net_infamy,omitempty"`
	Gifts     Gifts `toml:"gifts,omitempty"`
}

// A Need is one requirement, which any of its alternatives also meets.
type Need struct {
	Test
	Or []Test `toml:"or,omitempty"`
}

// A Test asks for one of these things.
type Test struct {
	// Count skills, or one, must be at Level. Skills and Groups say which count, as in a Focus, and Called names them.
	Count  int      `toml:"count,omitempty"`
	Level  int      `toml:"level,omitempty"`
	Skills []string `toml:"skills,omitempty"`
	Groups []Group  `toml:"groups,omitempty"`
	Called string   `toml:"called,omitempty"`
	// CultLore is a level, and DivineMagic points, in the cult that the title is of.
	CultLore    int `toml:"cult_lore,omitempty"`
	DivineMagic int `toml:"divine_magic,omitempty"`
	// Fame counts only what was awarded.
	Fame int `toml:"fame,omitempty"`
	// Favor is one owed by whoever grants the title, and Close is being their friend or client.
	Favor bool `toml:"favor,omitempty"`
	Close bool `toml:"close,omitempty"`
	// Titles must all be held, and the needs of the title FitFor be met.
	Titles []string `toml:"titles,omitempty"`
	FitFor string   `toml:"fit_for,omitempty"`
	// Martial is being an initiate of a combat cult.
	Martial bool `toml:"martial,omitempty"`
	// Judged is what no sheet can show.
	Judged string `toml:"judged,omitempty"`
}

// Pay is what a title does to FTE: one grade more, up to Most, and at least Least.
type Pay struct {
	Least int `toml:"least,omitempty"`
	Most  int `toml:"most,omitempty"`
	// Mounted takes the place of Least for a rider.
	Mounted int `toml:"mounted,omitempty"`
	// Barbarian is the least grade of a holder who has a station, in place of the rest (p. 104).
	Barbarian int `toml:"barbarian,omitempty"`
}

// A Place is room for some followers: at a Grade, or so many Below the holder's.
type Place struct {
	Count int `toml:"count"`
	Grade int `toml:"grade,omitempty"`
	Below int `toml:"below,omitempty"`
}

// AnyItem is a roll on whichever table of magic items the GM likes.
const AnyItem = "magic item"

// Gifts come once, with the title.
type Gifts struct {
	Silver int `toml:"silver,omitempty"`
	// Windfall is silver that takes a d20 of at most Power.
	Windfall int `toml:"windfall,omitempty"`
	// Armor makes it a point better, up to 5.
	Armor bool `toml:"armor,omitempty"`
	// Mounts are rows of the price list. Whoever has one gets the next.
	Mounts []string `toml:"mounts,omitempty"`
	Skill  string   `toml:"skill,omitempty"`
	// Spirit is the bond of one that the GM is offered to grant, if the holder has none such.
	Spirit string `toml:"spirit,omitempty"`
	// Rolls name a table for each roll that is owed, or AnyItem.
	Rolls []string `toml:"rolls,omitempty"`
	// Chosen are those that the GM picks.
	Chosen []string `toml:"chosen,omitempty"`
}
