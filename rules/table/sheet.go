package table

// A Sheet is a character's figures in one game. It encodes as that game's character file.
type Sheet interface {
	Core() *Basics
	SheetFeatures() *SheetFeatures
	// Details are the fields that the game adds to the basics.
	Details() []Field
	// StandardSkills are the game's skills, which anyone can try unlearned.
	StandardSkills() []string
	// Ability returns the skill or characteristic of exactly this name, as things stand. Tags say what it is used for.
	Ability(name string, tags ...string) Ability
	// Influences are the effects that the sheet bears, with those of its wounds, titles, kind and belongings.
	Influences() Effects
	// Assumptions say how the rules will read the entries that their book does not list.
	Assumptions() []string
	// Assets count what the character could hand to another, or be handed.
	Assets() Assets
	// Only returns a blank sheet with as much of these belongings as this one still has.
	Only(Taken) Sheet
}

// Vitals are a character's health, as a reply's data has it.
type Vitals struct {
	Condition   string `json:"condition"`
	MagicPoints int    `json:"magic_points"`
	// HitPoints are those of someone unhurt. Left and Locations are what damage has left.
	HitPoints int            `json:"hit_points"`
	Left      int            `json:"hit_points_left"`
	Locations map[string]int `json:"locations"`
}

// Sections lists what a sheet shows beyond a line for each field.
func Sections(sheet Sheet) []Section {
	if list := sheet.SheetFeatures().Sections; list != nil {
		return list(sheet)
	}
	return nil
}

// A Section is a block of a sheet as it is shown. It takes the place of a field of the same name.
type Section struct {
	Title string
	Lines []string
}
