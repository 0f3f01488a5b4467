package discordtest

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
)

//go:embed builders.js
var buildersScript string

// builders is a Node.js process that builds each request's components again with @discordjs/builders.
// It is nil without DISCORD_BUILDERS, and then accepts everything. It ends with the tests, when its input closes.
type builders struct {
	mu       sync.Mutex
	bodies   *json.Encoder
	verdicts *json.Decoder
}

var runningBuilders = sync.OnceValues(func() (*builders, error) {
	folder := os.Getenv("DISCORD_BUILDERS")
	if folder == "" {
		return nil, nil
	}
	b, err := startBuilders(folder)
	if err != nil {
		return nil, fmt.Errorf("starting @discordjs/builders in DISCORD_BUILDERS: %w", err)
	}
	return b, nil
})

func startBuilders(folder string) (*builders, error) {
	node := exec.Command("node", "--eval", buildersScript)
	node.Dir = folder
	input, err := node.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := node.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := node.Start(); err != nil {
		return nil, err
	}
	b := &builders{bodies: json.NewEncoder(input), verdicts: json.NewDecoder(output)}
	return b, b.validate([]byte("{}"))
}

func (b *builders) validate(body []byte) error {
	if b == nil {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.bodies.Encode(json.RawMessage(body)); err != nil {
		return err
	}
	var complaint string
	if err := b.verdicts.Decode(&complaint); err != nil || complaint == "" {
		return err
	}
	return errors.New(complaint)
}
