package core

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var (
	//go:embed armor.toml
	armorTOML string
	//go:embed pieces.toml
	piecesTOML string
)

// Suits are the kinds of armor, and SuitParts the pieces that any kind can be made into.
var (
	Suits     = table.NewShelf[Suit]("armor", armorTOML)
	SuitParts = table.NewShelf[SuitPart]("armor_pieces", piecesTOML)
)

const maxPrice = 1_000_000

// A Suit is a kind of armor, with the figures of enough to cover a whole body.
type Suit struct {
	table.Entry
	Points int `toml:"points"`
	ENC    int `toml:"enc,omitempty"`
	// Price is in lunars. What has none is not sold.
	Price int `toml:"price,omitempty"`
	// Metal clanks, and so hinders Sneak.
	Metal bool `toml:"metal,omitempty"`
}

// A SuitPart is a piece of armor, of no particular kind.
type SuitPart struct {
	table.Entry
	// Covers lists locations, or kinds of them.
	Covers []string `toml:"covers"`
	// Share is its percentage of a suit's price and ENC.
	Share int `toml:"share"`
}

// A Piece is armor that can be worn, bought and handed over: a whole suit, or a part of one.
type Piece struct {
	Name string
	// Covers is empty for a whole suit.
	Covers             []string
	Points, ENC, Price int
	Metal, Iron        bool
}

func (p Piece) IsOn(location Location) bool {
	return len(p.Covers) == 0 || slices.ContainsFunc(p.Covers, func(place string) bool { return covers(place, location) })
}

// Whole is the suit as one piece.
func (s Suit) Whole() Piece {
	return Piece{Name: s.Name, Points: s.Points, ENC: s.ENC, Price: s.Price, Metal: s.Metal}
}

// Part is a piece of the suit.
func (s Suit) Part(part SuitPart) Piece {
	piece := s.Whole()
	piece.Name, piece.Covers = s.Name+" "+part.Name, part.Covers
	piece.ENC, piece.Price = Nearest(s.ENC*part.Share, Percentile), RoundedUp(s.Price*part.Share, Percentile)
	return piece
}

// Pieces lists the whole suit, and then its parts.
func (s Suit) Pieces(own *table.Homebrew) []Piece {
	pieces := []Piece{s.Whole()}
	for _, part := range SuitParts.All(own) {
		pieces = append(pieces, s.Part(part))
	}
	return pieces
}

// PieceNamed reads a suit, as "Ringmail", or a kind and a part in either order, as "Plate Helm" or "head plate".
// Metal is bronze, unless the name begins with "iron".
func PieceNamed(own *table.Homebrew, name string) (Piece, bool) {
	if suit, listed := Suits.Get(own, name); listed {
		return suit.Whole(), true
	}
	words := strings.Fields(name)
	for at := 1; at < len(words); at++ {
		first, second := strings.Join(words[:at], " "), strings.Join(words[at:], " ")
		for _, pair := range [][2]string{{first, second}, {second, first}} {
			suit, part := Suits.Shared(own, pair[0]), SuitParts.Shared(own, pair[1])
			if suit != nil && part != nil {
				return suit.Part(*part), true
			}
		}
	}
	if len(words) > 1 && strings.EqualFold(words[0], "iron") {
		if piece, listed := PieceNamed(own, strings.Join(words[1:], " ")); listed && piece.Metal && !piece.Iron {
			piece.Name, piece.Iron = "Iron "+piece.Name, true
			return piece, true
		}
	}
	return Piece{}, false
}

func (s Suit) Figures(own *table.Homebrew) []string {
	lines := []string{prose.Dotted(fmt.Sprintf("armor %d", s.Points), prose.If(s.Metal, "its ENC comes off Sneak"))}
	for _, piece := range s.Pieces(own) {
		lines = append(lines, prose.Dotted(piece.Name, fmt.Sprintf("ENC %d", piece.ENC), prose.Optional("%d lunars", piece.Price)))
	}
	return lines
}

func (s Suit) Vet(v *table.Vetting) {
	if strings.ContainsAny(s.Name, "0123456789,;") {
		v.Failf("name", "cannot have a digit, a comma or a semicolon, since a sheet lists armor by name or in points")
	}
	v.Within("points", s.Points, 0, maxArmor)
	v.Within("enc", s.ENC, 0, Percentile)
	v.Within("price", s.Price, 0, maxPrice)
}

func (p SuitPart) Figures(*table.Homebrew) []string {
	return []string{fmt.Sprintf("%d%% of a suit's price and ENC. Name it with its kind, as in Plate %s.", p.Share, p.Name)}
}

func (p SuitPart) Vet(v *table.Vetting) {
	v.Needs("covers", len(p.Covers) > 0)
	v.Within("share", p.Share, 1, Percentile)
}
