package commands

import (
	"encoding/json"
	"fmt"
)

// Data gives a reply's facts as JSON, for scripts. It hides whatever the text hides.
type Data func() ([]byte, error)

// DataOf encodes facts only if they are asked for.
func DataOf[T any](facts T) Data { return func() ([]byte, error) { return json.Marshal(facts) } }

// With joins two objects of facts. Where both have a key, the second counts.
func (d Data) With(more Data) Data {
	return func() ([]byte, error) {
		var joined map[string]json.RawMessage
		for _, each := range []Data{d, more} {
			encoded, err := each()
			if err == nil {
				err = json.Unmarshal(encoded, &joined)
			}
			if err != nil {
				return nil, fmt.Errorf("join a reply's data: %w", err)
			}
		}
		return json.Marshal(joined)
	}
}
