package table

// An Audience is who may know of something.
type Audience int

// Includes reports whether a viewer is in the audience.
func (a Audience) Includes(isOwner, isGM bool) bool {
	return a == Everyone || (isOwner && a != OnlyGM) || (isGM && a != OnlyOwner)
}

// The audiences, widest first.
const (
	Everyone Audience = iota
	OwnerAndGM
	OnlyGM
	OnlyOwner
)
