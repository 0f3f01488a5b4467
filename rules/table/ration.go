package table

// A Ration shares some places among players, so that none crowds out another and together they leave the GM room.
type Ration struct {
	// Each is the most for one player.
	Each int
	// Once the players hold Crowded places, only one who has none gets any. At Full, nobody does.
	Crowded, Full int
}

// Admits reports whether a player who holds own places may take another, while the players together hold all.
func (r Ration) Admits(own, all int) bool {
	return own < r.Each && all < r.Full && (own == 0 || all < r.Crowded)
}
