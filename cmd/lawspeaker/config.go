package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"lawspeaker/bot"
	"lawspeaker/rules/table/textfile"
)

const usualConfig = "config.toml"

// config is documented in config.example.toml.
type config struct {
	Token       string `toml:"token"`
	Database    string `toml:"database"`
	KeepBackups int    `toml:"keep_backups"`
	UserLimit   *int   `toml:"user_limit"`
	Health      string `toml:"health"`
	APIURL      string `toml:"api_url"`
	LogLevel    string `toml:"log_level"`
	LogFormat   string `toml:"log_format"`

	api   *url.URL
	level slog.Level
}

// configure reads the command line of a subcommand that takes --config, and at most so many other arguments.
func configure(args []string, most int) (settings config, others []string, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	path := flags.String("config", "", "")
	others, err = parse(flags, args, most)
	if err == nil {
		settings, err = loadConfig(*path, os.Getenv)
	}
	return settings, others, err
}

// loadConfig reads the file, which only has to exist if it was named, and lets the environment override it.
func loadConfig(path string, getenv func(string) string) (config, error) {
	c := config{KeepBackups: 7, LogLevel: "info", LogFormat: "text"}
	name := cmp.Or(path, usualConfig)
	file, err := os.ReadFile(name)
	if err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return c, err
	}
	if err := c.decode(file); err != nil {
		return c, fmt.Errorf("%s, %w", name, err)
	}
	c.Token = strings.TrimPrefix(strings.TrimSpace(cmp.Or(getenv("DISCORD_TOKEN"), c.Token)), "Bot ")
	c.Database = cmp.Or(getenv("LAWSPEAKER_DB"), c.Database, "lawspeaker.db")
	c.APIURL = cmp.Or(getenv("LAWSPEAKER_API_URL"), c.APIURL)
	err = errors.Join(c.checkValues(), c.readAPI(), c.readHealth())
	return c, err
}

// decode names the key and the line of a mistake. It never quotes the line, which could hold the token.
func (c *config) decode(file []byte) error {
	text, err := textfile.Decode(file)
	if err != nil {
		return fmt.Errorf("as text: %w", err)
	}
	err = textfile.Mending(text, func(text string) error {
		return toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(c)
	})
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		key := strings.Join(unknown.Errors[0].Key(), ".")
		return fmt.Errorf("line %d: there is no setting %q; config.example.toml lists them", line, key)
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return fmt.Errorf("line %d: %s must be set once, as in config.example.toml: text in quotes, and numbers without",
			line, cmp.Or(strings.Join(mistake.Key(), "."), "each setting"))
	}
	return err
}

func (c *config) checkValues() error {
	switch {
	case c.level.UnmarshalText([]byte(c.LogLevel)) != nil:
		return fmt.Errorf("log_level is %q, but must be debug, info, warn or error", c.LogLevel)
	case c.LogFormat != "text" && c.LogFormat != "json":
		return fmt.Errorf("log_format is %q, but must be text or json", c.LogFormat)
	case c.KeepBackups < 0:
		return fmt.Errorf("keep_backups is %d, but must be 0 or more", c.KeepBackups)
	case c.UserLimit != nil && *c.UserLimit < 0:
		return fmt.Errorf("user_limit is %d, but must be 0 or more", *c.UserLimit)
	}
	return nil
}

// userLimit takes a setting as the only limit, since a host who sets it may run scripts across servers.
func (c *config) userLimit() bot.UserLimit {
	if c.UserLimit == nil {
		return bot.UserLimit{InOneServer: 1000, InAllServers: 2000}
	}
	return bot.UserLimit{InOneServer: *c.UserLimit}
}

func (c *config) readAPI() (err error) {
	if c.APIURL == "" {
		return nil
	}
	c.api, err = url.Parse(strings.TrimSuffix(c.APIURL, "/"))
	if err != nil || (c.api.Scheme != "http" && c.api.Scheme != "https") || c.api.Host == "" || c.api.Path != "" {
		return fmt.Errorf("api_url (LAWSPEAKER_API_URL) is %q, but must be only a scheme and a host, such as http://localhost:8080",
			c.APIURL)
	}
	return nil
}

// readHealth puts a bare port on loopback.
func (c *config) readHealth() error {
	if c.Health == "" {
		return nil
	}
	host, port, err := net.SplitHostPort(c.Health)
	if err != nil {
		host, port = "", c.Health
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf(`health is %q, but must be a port such as "8080", or an address such as "0.0.0.0:8080"`, c.Health)
	}
	c.Health = net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)
	return nil
}

// checkToken is for the subcommands that talk to Discord.
func (c *config) checkToken() error {
	switch {
	case c.Token == "":
		return errors.New("there is no token: set DISCORD_TOKEN, or token in config.toml. `lawspeaker play` needs none")
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return errors.New("token (DISCORD_TOKEN) holds a space or a character that no token has")
	}
	return nil
}
