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
	// Magic is that of its SheetPart.
	Magic bool
}

// A SheetPart is one chapter's share of a sheet. Any of its members may be nil.
type SheetPart struct {
	// Fields are the lines that can be read and set as text.
	Fields func() []Field
	// Sections are what it has to show beyond a line for each field.
	Sections func() []Section
	// Check refuses what no play could have left in a sheet from outside, and may mend its spelling.
	Check func() error
	// Magic shows it on the sheet's tab of that name.
	Magic bool
}

type SheetParts []SheetPart

func (p SheetParts) Fields() (all []Field) {
	for _, part := range p {
		if part.Fields == nil {
			continue
		}
		for _, field := range part.Fields() {
			field.Magic = part.Magic
			all = append(all, field)
		}
	}
	return all
}

func (p SheetParts) Sections() (all []Section) {
	for _, part := range p {
		if part.Sections == nil {
			continue
		}
		for _, section := range part.Sections() {
			section.Magic = part.Magic
			all = append(all, section)
		}
	}
	return all
}

// Check returns the first refusal of any part.
func (p SheetParts) Check() error {
	for _, part := range p {
		if part.Check == nil {
			continue
		}
		if err := part.Check(); err != nil {
			return err
		}
	}
	return nil
}

// A Companion is a being whose figures live inside its master's sheet, and who can improve with checks (pp. 39-40, 54).
type Companion struct {
	Name string
	// Gains are written to the Skills of Figures and to Power, which must be what the sheet stores.
	Figures *Basics
	Power   *int
	// Shares gives it half as many checks as its master, rounded down, as a fetch or an allied spirit has.
	Shares bool
	// MaxPower is the limit of the fetish that holds it, or 0.
	MaxPower int
}

func CompanionsOf(sheet Sheet) []Companion {
	if list := sheet.SheetFeatures().Companions; list != nil {
		return list(sheet)
	}
	return nil
}

// Qualify names one of the companion's abilities as checks know it: "Raven: Power".
func (c Companion) Qualify(ability string) string { return c.Name + ": " + ability }
