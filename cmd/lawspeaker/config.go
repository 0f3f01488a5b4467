package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const usualConfig = "config.toml"

// config is documented in config.example.toml.
type config struct {
	Token    string `toml:"token"`
	Database string `toml:"database"`
	APIURL   string `toml:"api_url"`
	LogLevel string `toml:"log_level"`

	api   *url.URL
	level slog.Level
}

// loadConfig reads the file, which only has to exist if it was named, and lets the environment override it.
func loadConfig(path string, getenv func(string) string) (config, error) {
	var c config
	if err := c.read(cmp.Or(path, usualConfig)); err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return c, err
	}
	c.Token = strings.TrimPrefix(strings.TrimSpace(cmp.Or(getenv("DISCORD_TOKEN"), c.Token)), "Bot ")
	c.Database = cmp.Or(getenv("LAWSPEAKER_DB"), c.Database, "lawspeaker.db")
	c.APIURL = cmp.Or(getenv("LAWSPEAKER_API_URL"), c.APIURL)

	if err := c.level.UnmarshalText([]byte(cmp.Or(c.LogLevel, "info"))); err != nil {
		return c, fmt.Errorf("log_level is %q, but must be debug, info, warn or error", c.LogLevel)
	}
	if c.APIURL != "" {
		var err error
		c.api, err = url.Parse(strings.TrimSuffix(c.APIURL, "/"))
		if err != nil || (c.api.Scheme != "http" && c.api.Scheme != "https") || c.api.Host == "" || c.api.Path != "" {
			return c, fmt.Errorf("api_url (LAWSPEAKER_API_URL) is %q, but must be only a scheme and a host, such as http://localhost:8080", c.APIURL)
		}
	}
	switch {
	case c.Token == "":
		return c, errors.New("there is no token: set DISCORD_TOKEN, or token in config.toml. `lawspeaker play` needs none")
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return c, errors.New("token (DISCORD_TOKEN) holds a space or a character that no token has")
	}
	return c, nil
}

// read names the key and the line of a mistake. It never quotes the line, which could hold the token.
func (c *config) read(path string) (err error) {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	err = toml.NewDecoder(transform.NewReader(file, unicode.BOMOverride(encoding.Nop.NewDecoder()))).DisallowUnknownFields().Decode(c)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%s, line %d: there is no setting %q; config.example.toml lists them", path, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return fmt.Errorf("%s, line %d: %s must be set once, to text in quotes", path, line, cmp.Or(strings.Join(mistake.Key(), "."), "each setting"))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
