// Package quests is chapter IX of Fire and Sword: legendary quests, and the vision quests that follow its rules.
package quests

import (
	"slices"

	"lawspeaker/rules/firesword/politics"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// A Stage is how far a quest has come (p. 126).
type Stage string

const (
	Call        Stage = "call"
	Decision    Stage = "decision"
	Sacrifice   Stage = "sacrifice"
	Preparation Stage = "preparation"
	Scenes      Stage = "scenes"
	Climax      Stage = "climax"
	Conclusion  Stage = "conclusion"
)

var Stages = []Stage{Call, Decision, Sacrifice, Preparation, Scenes, Climax, Conclusion}

func (s Stage) Before(other Stage) bool { return slices.Index(Stages, s) < slices.Index(Stages, other) }

// Next is the one after it. Nothing follows the conclusion.
func (s Stage) Next() Stage { return Stages[min(slices.Index(Stages, s)+1, len(Stages)-1)] }

const MaxQuesters = 20

type Quest struct {
	// Number tells it from the channel's other quests.
	Number int64  `json:"number"`
	Name   string `json:"name"`
	// Sponsor is the deity or spirit that calls. A Vision quest is a journey on the spirit plane (p. 38).
	Sponsor string `json:"sponsor,omitempty"`
	Vision  bool   `json:"vision,omitempty"`
	Stage   Stage  `json:"stage"`
	// Doomed is a quest that has failed, because a quester refused its compulsion.
	Doomed   bool       `json:"doomed,omitempty"`
	Scene    Scene      `json:"scene,omitzero"`
	Questers []*Quester `json:"questers,omitempty"`
	// Offerings are what has been given up for the sponsor, and Boons what it has granted in return.
	Offerings []string `json:"offerings,omitempty"`
	Boons     []string `json:"boons,omitempty"`
}

// A Scene is one of a quest's incidents.
type Scene struct {
	Number    int    `json:"number"`
	Name      string `json:"name,omitempty"`
	Legendary bool   `json:"legendary,omitempty"`
	// Toll is the awarded fame that it takes to get there.
	Toll int `json:"toll,omitempty"`
}

// A Quester is a character's part in a quest.
type Quester struct {
	Character int64 `json:"character"`
	// Gone has walked away from the quest. What they gave up for it stays given.
	Gone bool `json:"gone,omitempty"`
	// Committed has left their life behind, with these Offices, and perhaps a point of infamy.
	Committed bool           `json:"committed,omitempty"`
	Offices   []sheet.Tenure `json:"offices,omitempty"`
	Disgraced bool           `json:"disgraced,omitempty"`
	// Extra is will that the sheet does not show: the fame of deeds done under another name.
	Extra int `json:"extra,omitempty"`
	Spent int `json:"spent,omitempty"`
	// Entered is the last scene whose plane they reached. Vouched is the awarded fame that they have used in the scene.
	Entered int `json:"entered,omitempty"`
	Vouched int `json:"vouched,omitempty"`
	// Compelled is what the quest now makes them do, and Urge counts the times that it has.
	Compelled string `json:"compelled,omitempty"`
	Urge      int    `json:"urge,omitempty"`
}

func (q *Quest) Part(character int64) *Quester {
	if at := slices.IndexFunc(q.Questers, func(part *Quester) bool { return part.Character == character }); at >= 0 {
		return q.Questers[at]
	}
	return nil
}

// Of is Part for one who must be on the quest.
func (q *Quest) Of(who *table.Combatant) (*Quester, error) {
	if part := q.Part(who.CharacterID); part != nil && !part.Gone {
		return part, nil
	}
	return nil, refusal.Newf("%s is not on the quest. /quest join answers the call.", who.Name)
}

// Fame is all of a quester's that counts as will (p. 128).
func (p *Quester) Fame(who *table.Combatant) int { return fameOf(who) + p.Extra }

func (p *Quester) Will(who *table.Combatant) int { return max(0, p.Fame(who)-p.Spent) }

func fameOf(who *table.Combatant) int { return politics.Fame(sheet.Of(who)).Sum(politics.OnStatus) }
